import type { Direction } from '../../../shared/maze-game/direction.ts';
import { type Maze, type Point, TILE } from '../../../shared/maze-game/maze.ts';

/** Turning is disorienting, so it must make the tiles at least this much larger. */
const TURNING_GAIN = 1.15;

/** How a maze lies on a canvas. Lengths are in the canvas's own pixels. */
export interface Viewport {
  readonly maze: Maze;
  /** A quarter turn clockwise. */
  readonly turned: boolean;
  readonly pixelRatio: number;
  readonly tileSize: number;
  readonly width: number;
  readonly height: number;
}

/** The largest view of the whole maze within a box of CSS pixels. It fills whole ones, so nothing resamples it. */
export function fitViewport(maze: Maze, width: number, height: number, pixelRatio = 1): Viewport {
  const upright = Math.min(width / maze.cols, height / maze.rows);
  const sideways = Math.min(width / maze.rows, height / maze.cols);
  const turned = sideways > upright * TURNING_GAIN;
  const [tile, across, down] = turned ? [sideways, maze.rows, maze.cols] : [upright, maze.cols, maze.rows];
  const pixels = (tiles: number): number => Math.round(Math.round(tiles * tile) * pixelRatio);
  return {
    maze,
    turned,
    pixelRatio,
    tileSize: tile * pixelRatio,
    width: pixels(across),
    height: pixels(down),
  };
}

export function toCanvas({ turned, tileSize, width }: Viewport, { x, y }: Point): Point {
  const scale = tileSize / TILE;
  return turned ? { x: width - y * scale, y: x * scale } : { x: x * scale, y: y * scale };
}

// Directions are numbered anticlockwise, so a quarter turn adds or takes one.

export const toScreenDirection = ({ turned }: Viewport, direction: Direction): Direction =>
  turned ? (((direction + 3) % 4) as Direction) : direction;

export const toMazeDirection = ({ turned }: Viewport, direction: Direction): Direction =>
  turned ? (((direction + 1) % 4) as Direction) : direction;
