import { DIRECTIONS, type Input } from '../direction.ts';
import type { Maze, Tile } from '../maze.ts';
import type { Layout } from '../mazes/layout.ts';
import { parseMazeName } from '../mazes/names.ts';
import { planOf } from './plans.ts';

const STAGES_PER_STREET = 4;

/** Speeds are in units per tick. The ghosts that take no part stay in the house. */
type Tuning = [playerSpeed: number, ghostSpeed: number, ghostCount: number, frightSeconds: number];

// prettier-ignore
const TUNINGS: readonly Tuning[] = [
  [64, 32, 1, 0], [68, 48, 2, 8], [72, 56, 3, 7], [76, 62, 4, 6],
  [80, 66, 3, 5], [80, 68, 4, 5], [80, 71, 4, 5], [80, 74, 4, 5],
  [80, 66, 4, 6], [80, 68, 4, 6], [82, 70, 4, 6], [82, 72, 4, 6],
  [82, 74, 4, 5], [82, 76, 4, 5], [82, 78, 4, 4], [82, 78, 4, 4],
  [80, 72, 4, 0], [80, 75, 4, 0], [82, 76, 4, 0], [80, 88, 4, 0],
];

const DARK_STAGES = [13, 14, 15, 16, 20];
const FIRST_ROCKET_STAGE = 17;

/** By direction. */
const CURRENTS = '^<v>';

/** What a stage is played with. Like its maze, it never changes. */
export interface Stage {
  /** From 1, as is the street. */
  readonly number: number;
  readonly street: number;
  readonly playerSpeed: number;
  readonly ghostSpeed: number;
  readonly ghostCount: number;
  readonly frightSeconds: number;
  readonly isDark: boolean;
  /** Which way the water runs on each tile. */
  readonly currents: readonly Input[];
  /** In `game.tour.timers`, the gates come first, and then the rockets. */
  readonly gates: readonly Tile[];
  /** Where there are any, they take the place of the energizers. */
  readonly rockets: readonly Tile[];
}

export const streetOf = (stage: number): number => Math.ceil(stage / STAGES_PER_STREET);

export function stageLayout(stage: number): Layout {
  return planOf(stage).map((row) => row.replace(/[_G]/g, ' ').replace(/[<>^v]/g, '.'));
}

const stages = new Map<string, Stage>();

/** For a stage's maze. After the first time it allocates nothing. */
export function stageOf({ name }: Pick<Maze, 'name'>): Stage {
  return stages.get(name) ?? stages.set(name, readStage(name)).get(name)!;
}

function readStage(mazeName: string): Stage {
  const name = parseMazeName(mazeName);
  if (name?.kind !== 'stage') throw new RangeError(`The maze ${mazeName} is no stage of the Tour.`);
  const { number } = name;
  const [playerSpeed, ghostSpeed, ghostCount, frightSeconds] = TUNINGS[number - 1];
  const symbols = planOf(number).join('').split('');
  const tilesOf = (wanted: string): Tile[] => [...symbols.keys()].filter((tile) => symbols[tile] === wanted);
  return {
    number,
    street: streetOf(number),
    playerSpeed,
    ghostSpeed,
    ghostCount,
    frightSeconds,
    isDark: DARK_STAGES.includes(number),
    currents: symbols.map((symbol) => DIRECTIONS[CURRENTS.indexOf(symbol)] ?? null),
    gates: tilesOf('G'),
    rockets: number >= FIRST_ROCKET_STAGE ? tilesOf('o') : [],
  };
}
