import type { Game } from '../state.ts';

export const FRUIT_POINTS = {
  cherries: 100,
  strawberry: 300,
  peach: 500,
  apple: 700,
  grapes: 1000,
  starfruit: 2000,
  bell: 3000,
  key: 5000,
} as const;
export type Fruit = keyof typeof FRUIT_POINTS;

/** In units per tick, which is also percent of full speed. */
interface Speeds {
  player: number;
  playerInFright: number;
  ghost: number;
  frightened: number;
  tunnel: number;
}

export interface Level {
  fruit: Fruit;
  speeds: Speeds;
  /** With 0, an energizer only turns the ghosts round. */
  frightSeconds: number;
  /** Blinky speeds up when this many dots are left, and again at half as many. */
  elroyDots: number;
}

const SLOW: Speeds = { player: 80, playerInFright: 90, ghost: 75, frightened: 50, tunnel: 40 };
const BRISK: Speeds = { player: 90, playerInFright: 95, ghost: 85, frightened: 55, tunnel: 45 };
const FAST: Speeds = { player: 100, playerInFright: 100, ghost: 95, frightened: 60, tunnel: 50 };
const WEARY: Speeds = { player: 90, playerInFright: 90, ghost: 95, frightened: 60, tunnel: 50 };

/** The last row holds for every later level. */
const LEVELS: readonly Level[] = [
  { fruit: 'cherries', speeds: SLOW, frightSeconds: 6, elroyDots: 20 },
  { fruit: 'strawberry', speeds: BRISK, frightSeconds: 5, elroyDots: 30 },
  { fruit: 'peach', speeds: BRISK, frightSeconds: 4, elroyDots: 40 },
  { fruit: 'peach', speeds: BRISK, frightSeconds: 3, elroyDots: 40 },
  { fruit: 'apple', speeds: FAST, frightSeconds: 2, elroyDots: 40 },
  { fruit: 'apple', speeds: FAST, frightSeconds: 5, elroyDots: 50 },
  { fruit: 'grapes', speeds: FAST, frightSeconds: 2, elroyDots: 50 },
  { fruit: 'grapes', speeds: FAST, frightSeconds: 2, elroyDots: 50 },
  { fruit: 'starfruit', speeds: FAST, frightSeconds: 1, elroyDots: 60 },
  { fruit: 'starfruit', speeds: FAST, frightSeconds: 5, elroyDots: 60 },
  { fruit: 'bell', speeds: FAST, frightSeconds: 2, elroyDots: 60 },
  { fruit: 'bell', speeds: FAST, frightSeconds: 1, elroyDots: 80 },
  { fruit: 'key', speeds: FAST, frightSeconds: 1, elroyDots: 80 },
  { fruit: 'key', speeds: FAST, frightSeconds: 3, elroyDots: 80 },
  { fruit: 'key', speeds: FAST, frightSeconds: 1, elroyDots: 100 },
  { fruit: 'key', speeds: FAST, frightSeconds: 1, elroyDots: 100 },
  { fruit: 'key', speeds: FAST, frightSeconds: 0, elroyDots: 100 },
  { fruit: 'key', speeds: FAST, frightSeconds: 1, elroyDots: 100 },
  { fruit: 'key', speeds: FAST, frightSeconds: 0, elroyDots: 120 },
  { fruit: 'key', speeds: FAST, frightSeconds: 0, elroyDots: 120 },
  { fruit: 'key', speeds: WEARY, frightSeconds: 0, elroyDots: 120 },
];

export function levelOf({ level }: Pick<Game, 'level'>): Level {
  return LEVELS[Math.min(level, LEVELS.length) - 1];
}
