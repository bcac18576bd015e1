/**
 * Makes `work` run one at a time. All the calls made during a run share a single run after it,
 * so every caller gets the result of work that began after it asked.
 */
export function coalesce<T>(work: () => Promise<T>): () => Promise<T> {
  let latest: Promise<unknown> = Promise.resolve();
  let queued: Promise<T> | undefined;
  const begin = (): Promise<T> => {
    queued = undefined;
    return work();
  };
  return () => (latest = queued ??= latest.then(begin, begin));
}
