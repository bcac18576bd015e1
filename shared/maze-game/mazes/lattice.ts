import type { Pieces } from './tiling.ts';

/** The piece beyond the grid's edge. A cell that is given it becomes part of the outer wall. */
export const OUTSIDE = -1;

/**
 * The columns and rows of tiles along which corridors may run. Between them lie the cells of a grid,
 * and once that is tiled with pieces, the borders between different pieces are the corridors.
 *
 * Such a border always lies on a loop, so there is no dead end and no corridor whose loss cuts the
 * maze in two. No piece is large enough to surround another, so the maze is connected. Lines are at
 * least 3 tiles apart, so corridors are one tile wide and walls at least two.
 */
interface Lattice {
  cols: number[];
  rows: number[];
}

/** Symbols of a `Layout`, by row and then column. */
export type Sketch = string[][];

/** The lines that leave these gaps between them, starting just inside the outer wall. */
export function linesFrom(gaps: number[]): number[] {
  let line = 1;
  return [line, ...gaps.map((gap) => (line += gap))];
}

export function carve({ cols, rows }: Lattice, pieces: Pieces): Sketch {
  const wall = Array<string>(cols.at(-1)! + 2).fill('#');
  const sketch = Array<string[]>(rows.at(-1)! + 2)
    .fill(wall)
    .map((row) => row.slice());
  const width = cols.length - 1;
  const pieceAt = (col: number, row: number): number =>
    col < 0 || col >= width ? OUTSIDE : (pieces[row * width + col] ?? OUTSIDE);

  for (const [row, top] of rows.entries()) {
    for (const [col, left] of cols.entries()) {
      const piece = pieceAt(col, row);
      if (piece !== pieceAt(col, row - 1)) paint(sketch, '.', left, top, cols[col + 1], top);
      if (piece !== pieceAt(col - 1, row)) paint(sketch, '.', left, top, left, rows[row + 1]);
    }
  }
  return sketch;
}

/** Fills a rectangle, edges included. */
export function paint(
  sketch: Sketch,
  symbol: string,
  left: number,
  top: number,
  right: number,
  bottom: number,
): void {
  for (let row = top; row <= bottom; row++) {
    for (let col = left; col <= right; col++) sketch[row][col] = symbol;
  }
}
