export const CLASSIC = 'classic/1';
export const HUNTER = 'hunter/1';
export const RUSH = 'rush/1';
export const TOUR = 'tour/1';

export const RULES_NAMES = [CLASSIC, HUNTER, RUSH, TOUR] as const;
export type RulesName = (typeof RULES_NAMES)[number];

/** Six hours. */
export const MAX_RUN_TICKS = 1_296_000;
export const MAX_INPUTS_LENGTH = 524_288;

/**
 * What a game starts from. The names are plain strings because a newer release may have written
 * them: ask `canPlay` first.
 */
export interface RunStart {
  /** 32 lowercase hex digits, all of which seed the generator. */
  id: string;
  rules: string;
  maze: string;
}

/** One game, as the inputs that reproduce it. */
export interface Run extends RunStart {
  ticks: number;
  /** Repeats `<ticks since the previous change><U|D|L|R>`. */
  inputs: string;
  /** A claim, until `verifyRun` has replayed it. */
  score: number;
  /** Some of it was played at the relaxed pace. Its player says so: no replay can tell. */
  relaxed?: boolean;
}

/** A run before its first tick. */
export function emptyRun({ id, rules, maze }: RunStart): Run {
  return { id, rules, maze, ticks: 0, inputs: '', score: 0 };
}
