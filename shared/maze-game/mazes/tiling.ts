// One random tiling of a grid. Each replay of Rush makes about forty, so only the left half is worked out.
import { drawBelow, type Random } from '../random.ts';

const MAX_PIECE_CELLS = 5;
const MAX_PIECE_COLS = 4;
const MAX_PIECE_ROWS = 3;

/** A grid of cells, numbered row by row. */
export interface Grid {
  cols: number;
  rows: number;
  /** Cells that have their piece in advance, numbered below zero. These pieces never grow. */
  fixed?: Map<number, number>;
}

/** For each cell, the piece that it belongs to. Unless it is fixed, a piece has the number of one of its cells. */
export type Pieces = number[];

/** A piece's size, and the box around what it has left of the axis and on it. */
interface Shape {
  cells: number;
  /** It is its own mirror image. Any other piece has a twin on the right. */
  spansAxis: boolean;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** With no cells of its own, it joins a cell to its twin. */
const AXIS: Shape = { cells: 0, spansAxis: true, left: 99, right: 0, top: 99, bottom: 0 };

type Border = [cell: number, rightOrBelow: number];

/** Each call of the result is one tiling with small pieces, alike on both sides of the axis. */
export function createTiler(grid: Grid): (random: Random) => Pieces {
  const { cols, rows, fixed } = grid;
  const borders = listLeftBorders(grid);
  const everyBorder = borders.map((_, index) => index);
  const [alone, mirror, loneShapes]: [Pieces, number[], Shape[]] = [[], [], []];
  for (let top = 0; top < rows; top++) {
    for (let left = 0; left < cols; left++) {
      alone.push(fixed?.get(top * cols + left) ?? top * cols + left);
      mirror.push(top * cols + cols - 1 - left);
      loneShapes.push({ cells: 1, spansAxis: 2 * left + 1 === cols, left, right: left, top, bottom: top });
    }
  }

  // Every cell starts alone. Then each border, in random order, dissolves if a lone cell lies beside it.
  return (random) => {
    const pieces = alone.slice();
    const shapes = loneShapes.slice();
    const untried = everyBorder.slice();
    while (untried.length > 0) {
      const border = borders[takeAt(untried, drawBelow(random, untried.length))];
      const side = Number(shapes[pieces[border[0]]].cells > 1);
      const lone = border[side];
      const piece = pieces[border[1 - side]];
      if (mirror[border[0]] === border[1]) {
        // The border lies on the axis, so the cell can only join its twin.
        if (side === 0) shapes[lone] = join(shapes[lone], AXIS);
      } else if (shapes[pieces[lone]].cells === 1) {
        const shape = join(shapes[piece], shapes[lone]);
        if (!isSmall(shape, cols)) continue;
        // Pieces are thin. A cell makes a block of four if it touches its piece twice, and its twin counts.
        if (shape.spansAxis && mirror[lone] === lone + 1) continue;
        if (shape.cells >= 4 && countBeside(pieces, cols, lone, piece) > 1) continue;
        pieces[lone] = piece;
        shapes[piece] = shape;
      }
    }
    for (let cell = 0; cell < pieces.length; cell++) {
      const piece = pieces[cell];
      if (cell < mirror[cell] && piece >= 0)
        pieces[mirror[cell]] = shapes[piece].spansAxis ? piece : mirror[piece];
    }
    return pieces;
  };
}

/** The pairs of neighbouring cells that may join, up to the axis. */
function listLeftBorders({ cols, rows, fixed }: Grid): Border[] {
  const borders: Border[] = [];
  for (let cell = 0; cell < cols * rows; cell++) {
    const col = cell % cols;
    if (2 * col + 1 < cols) borders.push([cell, cell + 1]);
    if (2 * col < cols && cell + cols < cols * rows) borders.push([cell, cell + cols]);
  }
  return borders.filter(([cell, other]) => !fixed?.has(cell) && !fixed?.has(other));
}

/** Like `splice`, at a fraction of its cost. */
function takeAt(items: number[], index: number): number {
  const item = items[index];
  for (let i = index + 1; i < items.length; i++) items[i - 1] = items[i];
  items.pop();
  return item;
}

/** A piece that joins one on the axis brings its twin along. */
function join(one: Shape, other: Shape): Shape {
  const twinCells = one.spansAxis === other.spansAxis ? 0 : (one.spansAxis ? other : one).cells;
  return {
    cells: one.cells + other.cells + twinCells,
    spansAxis: one.spansAxis || other.spansAxis,
    left: Math.min(one.left, other.left),
    right: Math.max(one.right, other.right),
    top: Math.min(one.top, other.top),
    bottom: Math.max(one.bottom, other.bottom),
  };
}

function isSmall({ cells, spansAxis, left, right, top, bottom }: Shape, cols: number): boolean {
  const width = spansAxis ? cols - 2 * left : right - left + 1;
  return cells <= MAX_PIECE_CELLS && width <= MAX_PIECE_COLS && bottom - top < MAX_PIECE_ROWS;
}

function countBeside(pieces: Pieces, cols: number, cell: number, piece: number): number {
  const count = (other: number): number =>
    Number(other >= 0 && other < pieces.length && pieces[other] === piece);
  return count(cell - 1) + count(cell + 1) + count(cell - cols) + count(cell + cols);
}
