export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

/** Processes that share a limit may differ this much on the time. */
const CLOCK_SLACK_MS = MINUTE_MS;

/** The latest that a window which has begun can end. One that ends later was begun under a wrong clock. */
export function latestEnd(windowMs: number, now: number): number {
  return now + windowMs + CLOCK_SLACK_MS;
}

/** Whether a limit's or a cache's window is over, which it also is once the clock has been put back. */
export function hasLapsed(endsAt: number, windowMs: number, now: number): boolean {
  return endsAt <= now || endsAt > latestEnd(windowMs, now);
}
