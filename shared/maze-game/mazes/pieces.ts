import type { Random } from '../random.ts';
import { createTiler, type Grid, type Pieces } from './tiling.ts';

/** At 28×31 this makes 23 loops. */
const CELLS_PER_PIECE = 2.75;
const CANDIDATES = 16;
const BLEMISH_PER_STRAY_PIECE = 20;

/** Tiles a grid with small pieces, alike on both sides of its axis: the best of a few random tries. */
export function tileGrid(random: Random, grid: Grid): Pieces {
  const tile = createTiler(grid);
  // Too few or too many pieces make a maze too tight or too open.
  const wanted = Math.round((grid.cols * grid.rows) / CELLS_PER_PIECE) - new Set(grid.fixed?.values()).size;
  const candidates = Array.from({ length: CANDIDATES }, () => tile(random));
  const blemishes = candidates.map(
    (pieces) =>
      Math.abs(countGrown(pieces) - wanted) * BLEMISH_PER_STRAY_PIECE + measureDullness(grid, pieces),
  );
  return candidates[blemishes.indexOf(Math.min(...blemishes))];
}

/** The pieces that are not fixed. */
function countGrown(pieces: Pieces): number {
  let count = 0;
  for (let cell = 0; cell < pieces.length; cell++) count += Number(pieces[cell] === cell);
  return count;
}

/** Long straight corridors are dull: each stretch of a border counts for as long as it has been running. */
function measureDullness({ cols, rows }: Grid, pieces: Pieces): number {
  let dullness = 0;
  for (let row = 1; row < rows; row++) {
    for (let cell = row * cols, run = 0; cell < (row + 1) * cols; cell++) {
      run = (run + 1) * Number(pieces[cell] !== pieces[cell - cols]);
      dullness += run;
    }
  }
  for (let col = 1; col < cols; col++) {
    for (let cell = col, run = 0; cell < pieces.length; cell += cols) {
      run = (run + 1) * Number(pieces[cell] !== pieces[cell - 1]);
      dullness += run;
    }
  }
  return dullness;
}
