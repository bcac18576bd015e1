// What the worker threads of the pilots benchmark do. Every id and maze is drawn afresh.
import { randomInt } from 'node:crypto';
import { ATE_GHOST, DIED } from '../../../shared/maze-game/events.ts';
import { createGame } from '../../../shared/maze-game/game.ts';
import { hunterMaze, MAIN_MAZE } from '../../../shared/maze-game/mazes/names.ts';
import { replay } from '../../../shared/maze-game/playback.ts';
import { record, startRecording, toRun } from '../../../shared/maze-game/recording.ts';
import { CLASSIC, HUNTER, type Run, RUSH } from '../../../shared/maze-game/run.ts';
import { step } from '../../../shared/maze-game/step.ts';
import { createGator } from '../../../shared/pilots/gator.ts';
import { createLookahead } from '../../../shared/pilots/lookahead.ts';
import { meteredGame, startedGame, stepUntil } from '../../support/positions.ts';
import { playRun, randomId } from '../../support/runs.ts';
import { createDotEater, createRandomWalker } from './baselines.ts';

const PLAYERS = {
  walker: createRandomWalker,
  eater: createDotEater,
  gator: createGator,
  lookahead: createLookahead,
};

export type GameResult = ReturnType<typeof playClassic>;

export function playClassic(player: keyof typeof PLAYERS) {
  const pilot = PLAYERS[player]();
  const { game, meter } = meteredGame({ id: randomId(), rules: CLASSIC, maze: MAIN_MAZE });
  let simulated = 0;
  let mostSimulated = 0;
  while (game.phase !== 'over') {
    meter.ticks = 0;
    const input = pilot.steer(game);
    simulated += meter.ticks;
    mostSimulated = Math.max(mostSimulated, meter.ticks);
    step(game, input);
  }
  return { score: game.score, level: game.level, ticks: game.tick, simulated, mostSimulated };
}

export type RushResult = ReturnType<typeof playRush>;

export function playRush({ player, maze }: { player: keyof typeof PLAYERS; maze: string }) {
  const pilot = PLAYERS[player]();
  const game = createGame({ id: randomId(), rules: RUSH, maze });
  let ghosts = 0;
  let caught = 0;
  while (game.phase !== 'over') {
    const events = step(game, pilot.steer(game));
    if (events & ATE_GHOST) ghosts++;
    if (events & DIED) caught++;
  }
  return { score: game.score, halves: game.level - 1, ghosts, caught };
}

export function copyRushRun({ maze, copies }: { maze: string; copies: number }): number {
  return countMatches(playRun({ rules: RUSH, maze, maxTicks: Infinity }), copies);
}

/** How many of `copies` other ids score as much with the inputs of one good run. */
export function copyGoodRun({
  rules,
  score,
  copies,
}: {
  rules: string;
  score: number;
  copies: number;
}): number {
  return countMatches(playUpTo(rules, score), copies);
}

function countMatches(run: Run, copies: number): number {
  const scores = Array.from({ length: copies }, () => replay({ ...run, id: randomId() }).game.score);
  return scores.filter((copied) => copied >= run.score).length;
}

/** Gator gives up on reaching the score, which leaves the good run that is easiest to match. */
function playUpTo(rules: string, score: number): Run {
  const pilot = createGator();
  const recording = startRecording({
    id: randomId(),
    rules,
    maze: rules === HUNTER ? anyHunterMaze() : MAIN_MAZE,
  });
  const { game } = recording;
  while (game.phase !== 'over' && game.score < score) record(recording, pilot.steer(game));
  return game.score < score ? playUpTo(rules, score) : toRun(recording);
}

export function ticksToCatchStillPlayer(): number {
  const game = startedGame({ id: randomId(), rules: HUNTER, maze: anyHunterMaze() });
  return stepUntil(game, () => game.phase === 'dying');
}

function anyHunterMaze(): string {
  const sides = [randomInt(15, 32), randomInt(15, 46)];
  const [cols, rows] = randomInt(2) ? sides : sides.toReversed();
  return hunterMaze(cols, rows, randomId());
}
