import { describe, expect, test } from 'vitest';
import { cloneGame } from '../../../shared/maze-game/copy.ts';
import { LEFT, RIGHT, UP } from '../../../shared/maze-game/direction.ts';
import { distance } from '../../../shared/maze-game/distance.ts';
import { createGame } from '../../../shared/maze-game/game.ts';
import { createRandom } from '../../../shared/maze-game/random.ts';
import { toRun } from '../../../shared/maze-game/recording.ts';
import { CLASSIC, HUNTER, RUSH } from '../../../shared/maze-game/run.ts';
import { step } from '../../../shared/maze-game/step.ts';
import { verifyRun } from '../../../shared/maze-game/verify.ts';
import { autoplay } from '../../../shared/pilots/autoplay.ts';
import { createPilot } from '../../../shared/pilots/create-pilot.ts';
import { PILOT_NAMES } from '../../../shared/pilots/pilot.ts';
import { idOf, meteredGame, putGhost, putPlayer, quietGame } from '../../support/positions.ts';

const STARTS = [
  { id: idOf(1), rules: CLASSIC, maze: 'main' },
  { id: idOf(2), rules: CLASSIC, maze: 'daily/1/2027-05-05' },
  { id: idOf(3), rules: HUNTER, maze: 'gen/1/19x27/0badcafe' },
  { id: idOf(4), rules: RUSH, maze: 'arena/1/0badcafe' },
];

describe.each(PILOT_NAMES)('%s', (name) => {
  test.each(STARTS)('plays half a minute of $maze well, and the run verifies', (start) => {
    const recording = autoplay(createPilot(name), start, 1800);
    const run = toRun(recording);
    expect(verifyRun(run)).toEqual({ ok: true, run });
    expect(run.ticks).toBe(1800);
    expect(run.score).toBeGreaterThan(1000);
    expect(recording.game.lives).toBe(recording.game.rules.lives);
  });

  test('plays the same game for the same id, and scores 0 by giving up on the first tick', () => {
    const play = (maxTicks: number) => toRun(autoplay(createPilot(name), STARTS[0], maxTicks));
    expect(play(400)).toEqual(play(400));
    expect(play(1)).toMatchObject({ ticks: 1, score: 0 });
  });

  test.each([STARTS[0], STARTS[2], STARTS[3]])(
    'makes the same move in states that differ only in their generator: $rules',
    (start) => {
      const game = createGame(start);
      const [pilot, twin] = [createPilot(name), createPilot(name)];
      while (game.tick < 900) {
        const reseeded = { ...cloneGame(game), random: createRandom(idOf(1000 + game.tick)) };
        const input = pilot.steer(game);
        expect(twin.steer(reseeded)).toBe(input);
        step(game, input);
      }
    },
  );

  test('neither touches the generator nor changes the game', () => {
    const game = createGame(STARTS[0]);
    const pilot = createPilot(name);
    const snapshot = () => JSON.stringify({ ...game, maze: null, dots: game.dots.join('') });
    while (game.tick < 600) {
      const before = snapshot();
      const view = Object.defineProperty({ ...game }, 'random', { get: () => expect.unreachable() });
      const input = pilot.steer(view);
      expect(snapshot()).toBe(before);
      step(game, input);
    }
  });

  test("intends an unbroken path from the player's tile, or none", () => {
    const game = createGame(STARTS[0]);
    const pilot = createPilot(name);
    let longest = 0;
    while (game.tick < 900) {
      step(game, pilot.steer(game));
      const { path } = pilot.intent(game);
      longest = Math.max(longest, path.length);
      expect(path[0] ?? game.player.tile).toBe(game.player.tile);
      expect(path.slice(1).every((tile, i) => distance(game.maze, tile, path[i]) === 1)).toBe(true);
    }
    expect(longest).toBeGreaterThan(5);
  });
});

describe('Lookahead', () => {
  test.each([STARTS[0], STARTS[3]])(
    'simulates at most 2,000 ticks for any tick of $rules, and far fewer on average',
    (start) => {
      const { game, meter } = meteredGame(start);
      const pilot = createPilot('lookahead');
      const spent = Array.from({ length: 1200 }, () => {
        meter.ticks = 0;
        const input = pilot.steer(game);
        const { ticks } = meter;
        step(game, input);
        return ticks;
      });
      expect(Math.max(...spent)).toBeGreaterThan(1000);
      expect(Math.max(...spent)).toBeLessThanOrEqual(2000);
      expect(spent.reduce((sum, ticks) => sum + ticks) / spent.length).toBeLessThan(500);
    },
  );

  test('finds the one way out of a pincer', () => {
    const game = quietGame();
    putPlayer(game, [12, 29], LEFT);
    putGhost(game, 'blinky', [15, 29], LEFT);
    putGhost(game, 'pinky', [8, 29], RIGHT);
    expect(createPilot('lookahead').steer(game)).toBe(UP);
  });
});
