import type { Logger } from 'pino';
import { Tinypool } from 'tinypool';
import type { Services } from '../core/services.ts';
import { HOUR_MS } from '../base/time.ts';
import { replayInSlices } from './replay.ts';

/** The build makes it from replay.ts. */
const THREAD_FILE = 'replay-thread.js';
const RUNS_AT_ONCE_PER_THREAD = 64;

/** Threads start when they are needed, and never keep the process alive. With none, runs are replayed here. */
export function replayOnThreads(maxThreads: number, log: Logger): Services['replay'] {
  if (maxThreads === 0) return replayInSlices;
  const pool = new Tinypool({
    filename: new URL(THREAD_FILE, import.meta.url).href,
    name: 'replayInSlices',
    minThreads: 0,
    maxThreads,
    concurrentTasksPerWorker: RUNS_AT_ONCE_PER_THREAD,
    idleTimeout: HOUR_MS,
  });
  pool.on('error', (err) => log.error({ err }, 'a replay thread failed'));
  return (run) => pool.run(run);
}
