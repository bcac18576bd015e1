export const MAIN_MAZE = 'main';

/** A generated maze is 15–31 tiles one way and 15–45 the other. */
const MIN_SIDE = 15;
const MAX_SHORT_SIDE = 31;
const MAX_LONG_SIDE = 45;

export const STAGE_COUNT = 20;

export type MazeName =
  | { kind: 'main' }
  | { kind: 'arena'; seed: string }
  | { kind: 'stage'; number: number }
  | { kind: 'daily'; date: string }
  | { kind: 'generated'; cols: number; rows: number; seed: string };

/** `date` is the UTC date, as `YYYY-MM-DD`. */
export function dailyMaze(date: string): string {
  return `daily/1/${date}`;
}

/** A maze for Rush. It uses the seed's first 8 hex digits. */
export function arenaMaze(seed: string): string {
  return `arena/1/${seed.slice(0, 8).padStart(8, '0')}`;
}

export function stageMaze(number: number): string {
  return `stage/1/${number}`;
}

/** The Hunter maze of the legal size nearest to the one wanted. It uses the seed's first 8 hex digits. */
export function hunterMaze(wantedCols: number, wantedRows: number, seed: string): string {
  const wide = wantedCols > wantedRows;
  const cols = fitSide(wantedCols, wide ? MAX_LONG_SIDE : MAX_SHORT_SIDE);
  const rows = fitSide(wantedRows, wide ? MAX_SHORT_SIDE : MAX_LONG_SIDE);
  return `gen/1/${cols}x${rows}/${seed.slice(0, 8).padStart(8, '0')}`;
}

function fitSide(wanted: number, most: number): number {
  return Math.max(MIN_SIDE, Math.min(most, Math.floor(wanted)));
}

/** Each maze has exactly one name. Anything else gives `null`. */
export function parseMazeName(name: string): MazeName | null {
  if (name === MAIN_MAZE) return { kind: 'main' };

  const arena = /^arena\/1\/([0-9a-f]{8})$/.exec(name);
  if (arena) return { kind: 'arena', seed: arena[1] };

  const number = Number(/^stage\/1\/([1-9]\d?)$/.exec(name)?.[1]);
  if (number <= STAGE_COUNT) return { kind: 'stage', number };

  const daily = /^daily\/1\/((\d{4})-(\d\d)-(\d\d))$/.exec(name);
  if (daily) {
    const [year, month, day] = daily.slice(2).map(Number);
    return isCalendarDate(year, month, day) ? { kind: 'daily', date: daily[1] } : null;
  }

  const generated = /^gen\/1\/(\d\d)x(\d\d)\/([0-9a-f]{8})$/.exec(name);
  if (!generated) return null;
  const [cols, rows, seed] = [Number(generated[1]), Number(generated[2]), generated[3]];
  return hunterMaze(cols, rows, seed) === name ? { kind: 'generated', cols, rows, seed } : null;
}

function isCalendarDate(year: number, month: number, day: number): boolean {
  // An impossible day rolls over into another month. Years 400 apart have the same calendar.
  return new Date(Date.UTC(2000 + (year % 400), month - 1, day)).getUTCMonth() === month - 1;
}
