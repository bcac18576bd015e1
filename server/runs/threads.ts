import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Tinypool } from 'tinypool';
import type { Services } from '../services.ts';
import { HOUR_MS } from '../time.ts';

const MAX_THREADS = 4;

/** Replays runs on the cores that requests leave free. Threads start when needed, and never keep the process alive. */
export function replayOnThreads(): Services['replay'] {
  const pool = new Tinypool({
    filename: new URL(`replay${extname(import.meta.url)}`, import.meta.url).href,
    name: 'replayInSlices',
    minThreads: 0,
    maxThreads: Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1)),
    concurrentTasksPerWorker: 64,
    idleTimeout: HOUR_MS,
  });
  return (run) => pool.run(run);
}
