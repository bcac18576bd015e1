import { randomBytes } from 'node:crypto';
import { arenaMaze, hunterMaze, MAIN_MAZE } from '../../shared/maze-game/mazes/names.ts';
import { toRun } from '../../shared/maze-game/recording.ts';
import { CLASSIC, HUNTER, type Run, type RunStart, RUSH } from '../../shared/maze-game/run.ts';
import { autoplay } from '../../shared/pilots/autoplay.ts';
import { createGator } from '../../shared/pilots/gator.ts';

/** Ten seconds: quick to play, and always enough to score. */
const DEFAULT_TICKS = 600;

export function randomId(): string {
  return randomBytes(16).toString('hex');
}

/** An honest run, played by Gator until it gives up at `maxTicks`. Pass `Infinity` for a whole game. */
export function playRun({
  id = randomId(),
  rules = CLASSIC,
  maze = { [HUNTER]: hunterMaze(21, 31, id), [RUSH]: arenaMaze(id) }[rules] ?? MAIN_MAZE,
  maxTicks = DEFAULT_TICKS,
}: Partial<RunStart> & { maxTicks?: number } = {}): Run {
  return toRun(autoplay(createGator(), { id, rules, maze }, maxTicks));
}
