import { createRandom, drawBelow, type Random } from '../random.ts';
import { carve, linesFrom } from './lattice.ts';
import type { Layout } from './layout.ts';
import { tileGrid } from './pieces.ts';

const MIN_GAP = 3;

/** The maze `gen/1/<cols>x<rows>/<seed>`: corridors full of dots, right up to a thin outer wall. */
export function generatedLayout(cols: number, rows: number, seed: string): Layout {
  const random = createRandom(`${seed}${cols}${rows}`);
  const colGaps = mirroredGaps(random, cols - 3);
  const rowGaps = randomGaps(random, rows - 3);
  const pieces = tileGrid(random, { cols: colGaps.length, rows: rowGaps.length });
  return carve({ cols: linesFrom(colGaps), rows: linesFrom(rowGaps) }, pieces).map((row) => row.join(''));
}

/** As many gaps as fit in the span, with what is left over shared out at random. */
function randomGaps(random: Random, span: number): number[] {
  const gaps = Array<number>(Math.floor(span / MIN_GAP)).fill(MIN_GAP);
  const widest = drawBelow(random, gaps.length);
  for (let spare = 0; spare < span % MIN_GAP; spare++) gaps[(widest + spare) % gaps.length]++;
  return gaps;
}

/** An odd span has a gap on the axis, and an even one a line. */
function mirroredGaps(random: Random, span: number): number[] {
  const middle = span % 2 === 1 ? [MIN_GAP] : [];
  const half = randomGaps(random, (span - middle.length * MIN_GAP) / 2);
  return [...half, ...middle, ...half.toReversed()];
}
