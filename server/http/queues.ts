import { setImmediate } from 'node:timers/promises';
import { SECOND_MS } from '../base/time.ts';
import { rateLimited } from '../core/api-error.ts';

const RETRY_AFTER_MS = 5 * SECOND_MS;

type Enqueue = <Result>(queue: string | number, task: () => Promise<Result>) => Promise<Result>;

/**
 * Named queues for costly work, each running one task at a time. Between two tasks, other requests get
 * their turn. A full queue throws `rate_limited`.
 */
export function createQueues(maxLength: number): Enqueue {
  const queues = new Map<string | number, { last: Promise<unknown>; length: number }>();

  return async (name, task) => {
    const queue = queues.get(name) ?? { last: Promise.resolve(), length: 0 };
    if (queue.length === maxLength) throw rateLimited('server_busy', RETRY_AFTER_MS);
    queues.set(name, queue);
    const afterOthers = (): ReturnType<typeof task> => setImmediate().then(task);
    const result = queue.length++ === 0 ? task() : queue.last.then(afterOthers, afterOthers);
    queue.last = result;
    try {
      return await result;
    } finally {
      if (--queue.length === 0) queues.delete(name);
    }
  };
}
