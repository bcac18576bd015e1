import type { Direction } from './direction.ts';

/** Positions count 640 units to a tile, which makes a speed's percentage its units per tick. */
export const TILE = 640;
export const HALF_TILE = 320;

/** A tile's index: `row * cols + col`. */
export type Tile = number;
export const MAX_TILES = 31 * 45;

/** The player can walk on `corridor` and `tunnel`. Ghosts are slow in a tunnel. */
export type Terrain = 'wall' | 'corridor' | 'tunnel' | 'door' | 'house';

export const NO_DOT = 0;
export const DOT = 1;
export const ENERGIZER = 2;

/** In units from the maze's top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** A maze never changes, and all games on it share it. */
export interface Maze {
  readonly name: string;
  readonly cols: number;
  readonly rows: number;
  readonly terrain: readonly Terrain[];
  /** `NO_DOT`, `DOT` or `ENERGIZER` for each tile, as a level starts. */
  readonly dots: Uint8Array;
  /** Dots and energizers together. */
  readonly dotCount: number;
  readonly walkable: readonly Tile[];
  /** Each walkable tile's place in `walkable`, from 1. It keeps `distances` small. */
  readonly places: Uint16Array;
  /** The `DirectionSet` that leads from each walkable tile to another. */
  readonly exits: Uint8Array;
  /** Read through `neighbour`. */
  readonly neighbours: Uint16Array;
  /** Filled as needed: read through `distance`. */
  readonly distances: Uint8Array;
  readonly ways: Uint32Array;
  /** Only Classic's mazes have these. */
  readonly landmarks: Landmarks | null;
}

/** All lie on the maze's axis, between two tiles. */
export interface Landmarks {
  /** In the corridor above the house's door. */
  readonly porch: Point;
  /** The middle of the house. */
  readonly hearth: Point;
  readonly fruit: Point;
  readonly start: Point;
}

export function colOf(maze: Maze, tile: Tile): number {
  return tile % maze.cols;
}

export function rowOf(maze: Maze, tile: Tile): number {
  return (tile / maze.cols) | 0;
}

export function tileAt(maze: Maze, x: number, y: number): Tile {
  return ((y / TILE) | 0) * maze.cols + ((x / TILE) | 0);
}

export function centreOf(maze: Maze, tile: Tile): Point {
  return { x: colOf(maze, tile) * TILE + HALF_TILE, y: rowOf(maze, tile) * TILE + HALF_TILE };
}

/** Where one of a tile's exits leads, through the tunnel too. */
export function neighbour(maze: Maze, tile: Tile, exit: Direction): Tile {
  return maze.neighbours[tile * 4 + exit];
}
