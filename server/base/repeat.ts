import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { MINUTE_MS } from './time.ts';

export interface Chore {
  name: string;
  pauseMs: number;
  work(): Promise<unknown>;
  /** How many of its turns in a row have failed. */
  failures?: number;
}

/** Does a chore at once and again after each pause, failed or not. Resolves when stopped and out of work. */
export async function repeat(chore: Chore, log: Logger, stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted) {
    await doOnce(chore, log);
    await pause(chore.pauseMs, stopping);
  }
}

/** Never throws. It logs a failure, but one that goes on at most once a minute. */
export async function doOnce(chore: Chore, log: Logger): Promise<void> {
  try {
    await chore.work();
    chore.failures = 0;
  } catch (err) {
    const { failures = 0, pauseMs } = chore;
    chore.failures = failures + 1;
    if (failures % Math.ceil(MINUTE_MS / pauseMs) === 0) log.error({ err }, `${chore.name} failed`);
  }
}

/** A sleep that ends early, and quietly, when the server stops. */
export function pause(durationMs: number, stopping: AbortSignal): Promise<void> {
  return sleep(durationMs, undefined, { signal: stopping }).catch(() => {});
}
