import { drawBelow, type Random } from '../random.ts';

const MAX_PIECE_CELLS = 5;
const MAX_PIECE_COLS = 4;
const MAX_PIECE_ROWS = 3;
/** At 28×31 this makes 23 loops. */
const CELLS_PER_PIECE = 2.75;
const CANDIDATES = 16;
const BLEMISH_PER_STRAY_PIECE = 20;

/** A grid of cells, numbered row by row. */
export interface Grid {
  cols: number;
  rows: number;
  /** Cells that have their piece in advance, numbered below zero. These pieces never grow. */
  fixed?: Map<number, number>;
}

/** For each cell, the number of the piece that it belongs to. */
export type Pieces = number[];

/** Tiles a grid with small pieces, alike on both sides of its axis: the best of a few random tries. */
export function tileGrid(random: Random, grid: Grid): Pieces {
  const borders = listLeftBorders(grid);
  const lone = Array.from({ length: grid.cols * grid.rows }, (_, cell) => [cell]);
  const candidates = Array.from({ length: CANDIDATES }, () => tileAtRandom(random, grid, lone, borders));
  const blemishes = candidates.map((pieces) => measureBlemish(grid, pieces));
  return candidates[blemishes.indexOf(Math.min(...blemishes))];
}

/** Every cell starts alone. Then each border, in random order, dissolves if a lone cell lies beside it. */
function tileAtRandom(random: Random, grid: Grid, lone: number[][], borders: number[][]): Pieces {
  const { cols, fixed } = grid;
  const mirror = (cell: number): number => cell + cols - 1 - 2 * (cell % cols);
  const pieceOf = lone.slice();

  const untried = borders.slice();
  while (untried.length > 0) {
    const border = takeAt(untried, drawBelow(random, untried.length));
    const one = pieceOf[border[0]];
    const other = pieceOf[border[1]];
    if ((one.length > 1 && other.length > 1) || one.length + other.length > MAX_PIECE_CELLS) continue;
    const piece = one.slice();
    for (const member of other) piece.push(member);
    const twin = piece.map(mirror);
    const spansAxis = twin.some((member) => has(piece, member));
    if (spansAxis) for (const member of twin) if (!has(piece, member)) piece.push(member);
    if (!isSmallAndThin(piece, cols)) continue;
    for (const member of twin) pieceOf[member] = twin;
    for (const member of piece) pieceOf[member] = piece;
  }
  const pieces = pieceOf.map((piece) => piece[0]);
  fixed?.forEach((piece, cell) => (pieces[cell] = piece));
  return pieces;
}

// These stand in for `includes` and `splice` in a hot loop: each replay of Rush makes a maze.
const has = (cells: number[], cell: number): boolean => cells.some((member) => member === cell);

function takeAt<Item>(items: Item[], index: number): Item {
  const item = items[index];
  for (let i = index + 1; i < items.length; i++) items[i - 1] = items[i];
  items.pop();
  return item;
}

/** The pairs of neighbouring cells that may join, up to the axis. */
function listLeftBorders({ cols, rows, fixed }: Grid): number[][] {
  const borders = [];
  for (let cell = 0; cell < cols * rows; cell++) {
    const col = cell % cols;
    if (2 * col + 1 < cols) borders.push([cell, cell + 1]);
    if (2 * col < cols && cell + cols < cols * rows) borders.push([cell, cell + cols]);
  }
  return borders.filter(([cell, other]) => !fixed?.has(cell) && !fixed?.has(other));
}

function isSmallAndThin(piece: number[], cols: number): boolean {
  // So few cells can neither reach too far nor make a block.
  if (piece.length <= MAX_PIECE_ROWS) return true;
  const fits = (a: number, b: number): boolean =>
    (a % cols) - (b % cols) < MAX_PIECE_COLS && Math.floor(a / cols) - Math.floor(b / cols) < MAX_PIECE_ROWS;
  const startsBlock = (cell: number): boolean =>
    has(piece, cell + 1) && has(piece, cell + cols) && has(piece, cell + cols + 1);
  return (
    piece.length <= MAX_PIECE_CELLS && piece.every((a) => !startsBlock(a) && piece.every((b) => fits(a, b)))
  );
}

/** Long straight corridors are dull, and too few or too many pieces make a maze too tight or too open. */
function measureBlemish({ cols, rows }: Grid, pieces: Pieces): number {
  const strayPieces = Math.abs(new Set(pieces).size - Math.round((cols * rows) / CELLS_PER_PIECE));
  let blemish = strayPieces * BLEMISH_PER_STRAY_PIECE;
  // How long the straight border above, and the one to the left of, each cell has been running.
  const across: number[] = [];
  const down: number[] = [];
  for (let cell = 0; cell < pieces.length; cell++) {
    const inFirstRow = cell < cols;
    const inFirstCol = cell % cols === 0;
    across[cell] =
      inFirstRow || pieces[cell] === pieces[cell - cols] ? 0 : 1 + (inFirstCol ? 0 : across[cell - 1]);
    down[cell] =
      inFirstCol || pieces[cell] === pieces[cell - 1] ? 0 : 1 + (inFirstRow ? 0 : down[cell - cols]);
    blemish += across[cell] + down[cell];
  }
  return blemish;
}
