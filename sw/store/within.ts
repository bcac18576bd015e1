/** What `work` gives, or `undefined` once it has taken too long. The work itself carries on. */
export function within<T>(patienceMs: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), patienceMs);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
