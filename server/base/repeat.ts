import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

export interface Chore {
  name: string;
  pauseMs: number;
  work(): Promise<unknown>;
  /** How its last turn ended. */
  hasFailed?: boolean;
}

/** Does a chore at once and again after each pause, failed or not. Resolves when stopped and out of work. */
export async function repeat(chore: Chore, log: Logger, stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted) {
    await doOnce(chore, log);
    await pause(chore.pauseMs, stopping);
  }
}

/** Logs a failure, and never throws. */
export async function doOnce(chore: Chore, log: Logger): Promise<void> {
  try {
    await chore.work();
    chore.hasFailed = false;
  } catch (err) {
    chore.hasFailed = true;
    log.error({ err }, `${chore.name} failed`);
  }
}

/** A sleep that ends early, and quietly, when the server stops. */
export function pause(durationMs: number, stopping: AbortSignal): Promise<void> {
  return sleep(durationMs, undefined, { signal: stopping }).catch(() => {});
}
