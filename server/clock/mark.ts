// A running server notes the time in its database every minute. A clock that is far from that mark
// has jumped, or the server has been down, and nothing tells the two apart. Neither was time in which
// anybody could play, so both are treated alike: as lost time.
import { MINUTE_MS } from '../base/time.ts';
import { setting } from '../database/settings.ts';

export const MARK_EVERY_MS = MINUTE_MS;
/** A restart, or a clock's ordinary correction, takes less. */
export const MAX_STEP_MS = 5 * MINUTE_MS;

export interface Mark {
  /** By the system's clock. */
  at: number;
  /** What `--clock-offset` added to it. */
  offsetMs: number;
}

export const storedMark = setting<Mark>('clock');

/** How much of the time between two marks is lost. It is negative if the clock went back. */
export function lostBetween(last: Mark, next: Mark): number {
  const isNewOffset = next.offsetMs !== 0 && next.offsetMs !== last.offsetMs;
  if (isNewOffset) return 0;
  // An offset that is dropped either was a rehearsal, or made up for a clock that has since been put right.
  const bySystem = next.at - last.at;
  const byServer = bySystem + next.offsetMs - last.offsetMs;
  const step = Math.abs(bySystem) < Math.abs(byServer) ? bySystem : byServer;
  return Math.abs(step) > MAX_STEP_MS ? step : 0;
}
