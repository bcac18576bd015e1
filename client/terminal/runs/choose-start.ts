import { canPlay } from '../../../shared/maze-game/game.ts';
import { dailyMaze, hunterMaze, MAIN_MAZE } from '../../../shared/maze-game/mazes/names.ts';
import { CLASSIC, HUNTER, type RunStart } from '../../../shared/maze-game/run.ts';
import { UsageError } from '../io/failure.ts';

/** --rules and --maze as they were typed, in lower case. Either one implies the other. */
export interface StartOptions {
  rules?: string;
  maze?: string;
}

/** What each name for --rules means, and the maze that goes with it. */
const MODES = [
  { names: ['classic', CLASSIC], rules: CLASSIC, maze: 'main' },
  { names: ['daily'], rules: CLASSIC, maze: 'daily' },
  { names: ['hunter', HUNTER], rules: HUNTER, maze: 'hunter' },
];

const MAZE_ADVICE =
  'Classic takes main, daily or a date such as 2026-03-14. ' +
  'Hunter takes a size, 15 to 31 by 15 to 45 tiles, such as 27x21. Both take the full name in a run file.';

function fullMazeName(typed: string, id: string, room: { cols: number; rows: number }): string {
  // The end of the id, since a short --seed is padded with zeros in front.
  const mazeSeed = id.slice(-8);
  if (typed === 'main' || typed === 'classic') return MAIN_MAZE;
  if (typed === 'daily') return dailyMaze(new Date().toISOString().slice(0, 10));
  if (typed === 'hunter') return hunterMaze(room.cols, room.rows, mazeSeed);
  if (/^\d{4}-\d\d-\d\d$/.test(typed)) return dailyMaze(typed);
  // Spelt out, since `hunterMaze` would quietly correct a size that is out of range.
  if (/^\d+x\d+$/.test(typed)) return `gen/1/${typed}/${mazeSeed}`;
  return typed;
}

/** `room` is the size that Hunter's maze should have if none is named. */
export function chooseStart(
  id: string,
  options: StartOptions,
  room: { cols: number; rows: number },
): RunStart {
  const mode = MODES.find(({ names }) => names.includes(options.rules || 'classic'));
  if (!mode) throw new UsageError(`There are no rules "${options.rules}". Choose classic, daily or hunter.`);

  const maze = fullMazeName(options.maze || mode.maze, id, room);
  const rules = [CLASSIC, HUNTER].find((candidate) => canPlay({ rules: candidate, maze }));
  if (!rules) throw new UsageError(`There is no maze "${options.maze}". ${MAZE_ADVICE}`);
  if (options.rules && rules !== mode.rules) {
    throw new UsageError(`The maze "${options.maze}" does not go with ${options.rules}. ${MAZE_ADVICE}`);
  }
  return { id, rules, maze };
}
