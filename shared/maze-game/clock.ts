import { MAX_RUN_TICKS } from './run.ts';
import { type Game, PHASE_TICKS, TICKS_PER_SECOND } from './state.ts';

/** The end of a clock, which is made to be seen, heard and felt. */
export const LAST_SECONDS = 10;

/** A clock starts after the first Ready, and runs through every freeze. This is the tick of its bell. */
export function bellAfter(seconds: number): number {
  return PHASE_TICKS.ready + seconds * TICKS_PER_SECOND;
}

/** Ticks to the bell, or `null` under rules that have no clock. */
export function ticksLeft({ rules, tick }: Game): number | null {
  return rules.lastTick === MAX_RUN_TICKS ? null : rules.lastTick - Math.max(tick, PHASE_TICKS.ready);
}

/** What the clock shows. It reads 0 only at the bell. */
export function secondsLeft(game: Game): number | null {
  const ticks = ticksLeft(game);
  if (ticks === null) return null;
  // Rounded up before dividing, since a tick may ask, and a fraction would be allocated.
  const ahead = ticks + TICKS_PER_SECOND - 1;
  return (ahead - (ahead % TICKS_PER_SECOND)) / TICKS_PER_SECOND;
}
