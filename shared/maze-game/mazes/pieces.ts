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
  const lone = Array.from({ length: grid.cols * grid.rows }, (_, cell) => [cell]);
  const borders = listLeftBorders(grid);
  const candidates = Array.from({ length: CANDIDATES }, () =>
    tileAtRandom(random, grid, lone.slice(), borders.slice()),
  );
  const blemishes = candidates.map((pieces) => measureBlemish(grid, pieces));
  return candidates[blemishes.indexOf(Math.min(...blemishes))];
}

/** Every cell starts alone. Then each border, in random order, dissolves if a lone cell lies beside it. */
function tileAtRandom(random: Random, grid: Grid, pieceOf: number[][], borders: number[][]): Pieces {
  const { cols, fixed } = grid;
  const mirror = (cell: number): number => cell + cols - 1 - 2 * (cell % cols);
  while (borders.length > 0) {
    const [cell, other] = borders.splice(drawBelow(random, borders.length), 1)[0];
    if (pieceOf[cell].length > 1 && pieceOf[other].length > 1) continue;
    let piece = pieceOf[cell].concat(pieceOf[other]);
    if (piece.length > MAX_PIECE_CELLS) continue;
    const twin = piece.map(mirror);
    const spansAxis = twin.some((member) => piece.includes(member));
    if (spansAxis) piece = piece.concat(twin.filter((member) => !piece.includes(member)));
    if (!isSmallAndThin(piece, cols)) continue;
    for (const member of twin) pieceOf[member] = twin;
    for (const member of piece) pieceOf[member] = piece;
  }
  return pieceOf.map((piece, cell) => fixed?.get(cell) ?? piece[0]);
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
  const fits = (a: number, b: number): boolean =>
    (a % cols) - (b % cols) < MAX_PIECE_COLS && Math.floor(a / cols) - Math.floor(b / cols) < MAX_PIECE_ROWS;
  const startsBlock = (cell: number): boolean =>
    piece.includes(cell + 1) && piece.includes(cell + cols) && piece.includes(cell + cols + 1);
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
