import { type Direction, RIGHT, STEP_X, STEP_Y } from '../../../shared/maze-game/direction.ts';
import type { Maze, Point } from '../../../shared/maze-game/maze.ts';

/** How far, in tiles, a slab stands back from its corridor, so that actors can be wider than a tile. */
const INSET = 0.32;
/** The frame has no corridor outside it, and only leaves room for its rim. */
const FRAME_INSET = 0.12;

const leftOf = (direction: Direction): Direction => ((direction + 1) % 4) as Direction;
const rightOf = (direction: Direction): Direction => ((direction + 3) % 4) as Direction;

/**
 * The corners, in tiles, of one closed outline for each edge of each slab of wall. An outline is
 * found by walking along the grid's lines with the right hand on the wall.
 */
export function wallOutlines({ cols, rows, terrain }: Maze): Point[][] {
  /** Whether the tile ahead of a grid point, on the given side, is a wall. */
  const isWall = (x: number, y: number, ahead: Direction, side: Direction): boolean => {
    const col = x + (STEP_X[ahead] + STEP_X[side] - 1) / 2;
    const row = y + (STEP_Y[ahead] + STEP_Y[side] - 1) / 2;
    return col >= 0 && col < cols && terrain[row * cols + col] === 'wall';
  };
  const walked = new Set<number>();
  const edgeKey = (x: number, y: number, heading: Direction): number => (y * (cols + 1) + x) * 4 + heading;
  const isNewEdge = (x: number, y: number, heading: Direction): boolean =>
    isWall(x, y, heading, rightOf(heading)) &&
    !isWall(x, y, heading, leftOf(heading)) &&
    !walked.has(edgeKey(x, y, heading));
  const inset = (line: number, lastLine: number): number => (line % lastLine === 0 ? FRAME_INSET : INSET);

  function walk(x: number, y: number, heading: Direction): Point[] {
    const corners: Point[] = [];
    while (isNewEdge(x, y, heading)) {
      walked.add(edgeKey(x, y, heading));
      x += STEP_X[heading];
      y += STEP_Y[heading];
      const hand = rightOf(heading);
      const wallEnds = !isWall(x, y, heading, hand);
      if (!wallEnds && !isWall(x, y, heading, leftOf(heading))) continue;
      heading = wallEnds ? hand : leftOf(heading);
      corners.push({
        x: x + (STEP_X[hand] + STEP_X[rightOf(heading)]) * inset(x, cols),
        y: y + (STEP_Y[hand] + STEP_Y[rightOf(heading)]) * inset(y, rows),
      });
    }
    return corners;
  }

  const outlines: Point[][] = [];
  for (let y = 0; y <= rows; y++) {
    for (let x = 0; x <= cols; x++) {
      // Every outline heads right somewhere.
      if (isNewEdge(x, y, RIGHT)) outlines.push(walk(x, y, RIGHT));
    }
  }
  return outlines;
}
