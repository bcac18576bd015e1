import { expect, test } from 'vitest';
import { Match } from '../../../../../client/web/screens/play/match.ts';
import { LEFT, RIGHT, UP } from '../../../../../shared/maze-game/direction.ts';
import { replay } from '../../../../../shared/maze-game/playback.ts';
import { playRun } from '../../../../support/runs.ts';

const PLAN = { rules: 'classic/1', maze: 'main', context: {} };
const NEW_RUN = { id: 'a'.repeat(32), rules: 'classic/1', maze: 'main', ticks: 0, inputs: '', score: 0 };

function play(match: Match, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) match.tick();
}

test('a press reaches the very next tick, and two between ticks both count', () => {
  const match = new Match(PLAN, NEW_RUN);
  match.steer(RIGHT);
  play(match, 10);
  match.steer(LEFT);
  match.steer(UP);
  expect(match.bufferedTurn).toBe(UP);
  play(match, 2);

  expect(match.run.inputs).toBe('0R10L1U');
});

test('a rival whose run arrives late joins at the same tick, and leaves when its run ends', async () => {
  const run = playRun({ maxTicks: 400 });
  const rival = { name: 'ada', score: run.score, run: Promise.resolve(run) };
  const match = new Match({ ...PLAN, rival }, NEW_RUN);
  play(match, 200);
  expect(match.rivalScene).toBeUndefined();

  await rival.run;
  play(match, 100);
  expect(match.rivalScene?.game.player).toEqual(replay({ ...run, ticks: 300 }).game.player);

  play(match, 100);
  expect(match.rivalScene).toBeUndefined();
});
