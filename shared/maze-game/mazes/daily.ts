import { createRandom, drawFrom, type Random } from '../random.ts';
import { carve, linesFrom, OUTSIDE, paint, type Sketch } from './lattice.ts';
import type { Layout } from './layout.ts';
import { tileGrid } from './pieces.ts';

// A grid of 7×9 cells fills 28×31 tiles. The house takes six cells in its middle.
const GRID_COLS = 7;
const GRID_ROWS = 9;
const LAST_COL = 27;
const HOUSE = -2;
const HOUSE_CELLS = [23, 24, 25, 30, 31, 32];
const START_ROW = 23;

const COL_GAPS = [
  [4, 4, 3, 3, 3, 4, 4],
  [5, 3, 3, 3, 3, 3, 5],
];
const ROW_GAPS = [
  [4, 3, 3, 3, 3, 3, 3, 3, 3],
  [3, 4, 3, 3, 3, 3, 3, 3, 3],
  [3, 3, 4, 3, 3, 3, 3, 3, 3],
];
/** The tunnel runs along the top of one of these rows of cells. */
const TUNNEL_GRID_ROWS = [3, 4, 5, 6];
/** Counting the outside. With the tunnel, each piece makes one loop. */
const MIN_PIECES = 22;
const MAX_PIECES = 23;

/** The maze `daily/1/<date>`. */
export function dailyLayout(date: string): Layout {
  return houseLayout(createRandom(date.replaceAll('-', '')));
}

/** The maze `arena/1/<seed>`. The seed is lengthened, so that no arena is a Daily. */
export function arenaLayout(seed: string): Layout {
  return houseLayout(createRandom(`${seed}a7e4a`));
}

function houseLayout(random: Random): Layout {
  let sketch = null;
  while (!sketch) sketch = trySketch(random);
  return sketch.map((row) => row.join(''));
}

function trySketch(random: Random): Sketch | null {
  const lattice = {
    cols: linesFrom(drawFrom(random, COL_GAPS)),
    rows: linesFrom(drawFrom(random, ROW_GAPS)),
  };
  const tunnelRow = drawFrom(random, TUNNEL_GRID_ROWS);
  const fixed = new Map(HOUSE_CELLS.map((cell) => [cell, HOUSE]));
  for (const row of [tunnelRow - 1, tunnelRow]) {
    fixed.set(row * GRID_COLS, OUTSIDE).set((row + 1) * GRID_COLS - 1, OUTSIDE);
  }

  const pieces = tileGrid(random, { cols: GRID_COLS, rows: GRID_ROWS, fixed });
  const pieceCount = new Set(pieces).size;
  if (pieceCount < MIN_PIECES || pieceCount > MAX_PIECES) return null;
  const sketch = carve(lattice, pieces);
  if (sketch[START_ROW][13] === '#') return null;
  furnish(sketch, lattice.rows[tunnelRow], lattice.cols[1] - 1);
  return sketch;
}

function furnish(sketch: Sketch, tunnelRow: number, tunnelEnd: number): void {
  const paintBothSides = (symbol: string, left: number, top: number, right = left, bottom = top): void => {
    paint(sketch, symbol, left, top, right, bottom);
    paint(sketch, symbol, LAST_COL - right, top, LAST_COL - left, bottom);
  };
  paintBothSides(' ', 9, 11, 13, 17);
  paintBothSides('#', 10, 12, 13, 16);
  paintBothSides('H', 11, 13, 13, 15);
  paintBothSides('-', 13, 12);
  paintBothSides('P', 13, START_ROW);
  paintBothSides('=', 0, tunnelRow, tunnelEnd);
  paintBothSides('o', 1, 3);
  paintBothSides('o', 1, 27);
}
