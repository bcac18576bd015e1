import { arenaMaze, dailyMaze, STAGE_COUNT, stageMaze } from '../../../shared/maze-game/mazes/names.ts';
import { MODE_TABLE, MODES, newTerms, type Circumstances } from '../../../shared/maze-game/play-modes.ts';
import { canPlay } from '../../../shared/maze-game/game.ts';
import { RULES_NAMES, type RunStart, TOUR } from '../../../shared/maze-game/run.ts';
import { UsageError } from '../io/failure.ts';

/** --rules and --maze as they were typed, in lower case. Either one implies the other. */
export interface StartOptions {
  rules?: string;
  maze?: string;
  /** A rival implies the Tour. */
  pilot?: string;
}

const MAZE_ADVICE =
  'Classic takes main, daily or a date such as 2026-03-14. ' +
  'Rush takes 8 hex digits, such as c0ffee00. ' +
  'Hunter takes a size, 15 to 31 by 15 to 45 tiles, such as 27x21. ' +
  `The Tour takes a stage, 1 to ${STAGE_COUNT}. All take the full name in a run file.`;

const CHOICES = [...MODES, 'tour' as const];

/** A mode's name stands for the maze of a new game of it. */
function fullMazeName(typed: string, circumstances: Circumstances): string {
  const mode = CHOICES.find((name) => name === typed);
  if (mode) return newTerms(mode, circumstances).maze;
  if (/^\d{4}-\d\d-\d\d$/.test(typed)) return dailyMaze(typed);
  if (/^[\da-f]{8}$/.test(typed)) return arenaMaze(typed);
  if (/^\d+$/.test(typed)) return stageMaze(Number(typed));
  // Spelt out, since `hunterMaze` would quietly correct a size that is out of range.
  if (/^\d+x\d+$/.test(typed)) return `gen/1/${typed}/${circumstances.seed}`;
  return typed;
}

/** `room` is the size that Hunter's maze should have if none is named. */
export function chooseStart(
  id: string,
  options: StartOptions,
  room: { cols: number; rows: number },
): RunStart {
  const typed = options.rules || (options.pilot === 'rival' ? 'tour' : 'classic');
  const mode = CHOICES.find((name) => name === typed || MODE_TABLE[name].rules === typed);
  if (!mode) {
    const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(MODES);
    throw new UsageError(`There are no rules "${options.rules}". Choose ${choices}, or tour for the Tour.`);
  }

  // The seed is the end of the id, since a short --seed is padded with zeros in front.
  const circumstances = { date: new Date().toISOString().slice(0, 10), seed: id.slice(-8), ...room };
  const maze = fullMazeName(options.maze || mode, circumstances);
  const rules = RULES_NAMES.find((candidate) => canPlay({ rules: candidate, maze }));
  if (!rules) throw new UsageError(`There is no maze "${options.maze}". ${MAZE_ADVICE}`);
  if (options.rules && rules !== MODE_TABLE[mode].rules) {
    throw new UsageError(`The maze "${options.maze}" does not go with ${options.rules}. ${MAZE_ADVICE}`);
  }
  if (options.pilot === 'rival' && rules !== TOUR)
    throw new UsageError(
      `A rival plays only in the Tour. Name its stage with --maze, from 1 to ${STAGE_COUNT}.`,
    );
  return { id, rules, maze };
}
