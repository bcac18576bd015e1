import { MODE_TITLES } from '../words/en/modes.ts';
import { say } from '../words/say.ts';
import {
  arenaMaze,
  dailyMaze,
  hunterMaze,
  MAIN_MAZE,
  type MazeName,
  parseMazeName,
  stageMaze,
} from './mazes/names.ts';
import { CLASSIC, HUNTER, type RulesName, type RunStart, RUSH, TOUR } from './run.ts';

/** What a mode may go by in choosing the maze of a new game. */
export interface Circumstances {
  /** In UTC, as `YYYY-MM-DD`. */
  date: string;
  /** At least 8 hex digits. */
  seed: string;
  /** How many tiles there is room for. */
  cols: number;
  rows: number;
}

interface ModeRow {
  rules: RulesName;
  mazeKind: MazeName['kind'];
  newMaze: (circumstances: Circumstances) => string;
  /** The server's board of best runs. A maze with a date has one of its own, `<board>-<date>`. */
  board: string | null;
  title: (typeof MODE_TITLES)[keyof typeof MODE_TITLES];
}

/** A mode is rules and a kind of maze. No other pair can be played. */
export const MODE_TABLE = {
  classic: {
    rules: CLASSIC,
    mazeKind: 'main',
    newMaze: () => MAIN_MAZE,
    board: 'classic',
    title: MODE_TITLES.classic,
  },
  rush: {
    rules: RUSH,
    mazeKind: 'arena',
    newMaze: ({ seed }) => arenaMaze(seed),
    board: 'rush',
    title: MODE_TITLES.rush,
  },
  daily: {
    rules: CLASSIC,
    mazeKind: 'daily',
    newMaze: ({ date }) => dailyMaze(date),
    board: 'daily',
    title: MODE_TITLES.daily,
  },
  hunter: {
    rules: HUNTER,
    mazeKind: 'generated',
    newMaze: ({ cols, rows, seed }) => hunterMaze(cols, rows, seed),
    board: null,
    title: MODE_TITLES.hunter,
  },
  tour: {
    rules: TOUR,
    mazeKind: 'stage',
    newMaze: () => stageMaze(1),
    board: null,
    title: MODE_TITLES.tour,
  },
} satisfies Record<string, ModeRow>;

export type Mode = keyof typeof MODE_TABLE;

/** One that is played for its own sake, from the start screen. */
export type FreeMode = Exclude<Mode, 'tour'>;

const ALL_MODES = Object.keys(MODE_TABLE) as Mode[];

/** In the order in which a player is offered them. The Tour is entered by its map. */
export const MODES = ALL_MODES.filter((mode) => mode !== 'tour');

/** Rules and a maze, as a run or a challenge names them. */
export type Terms = Omit<RunStart, 'id'>;

/** Rules or a maze from a later release are no mode. */
export function modeOf({ rules, maze }: Terms): Mode | undefined {
  const kind = parseMazeName(maze)?.kind;
  return ALL_MODES.find((mode) => MODE_TABLE[mode].rules === rules && MODE_TABLE[mode].mazeKind === kind);
}

export function modeTitle(mode: Mode | undefined): string {
  return say(mode ? MODE_TABLE[mode].title : MODE_TITLES.unknown);
}

export function newTerms(mode: Mode, circumstances: Circumstances): Terms {
  const { rules, newMaze } = MODE_TABLE[mode];
  return { rules, maze: newMaze(circumstances) };
}
