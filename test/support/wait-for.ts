import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 100_000;
/** The pause grows with the wait, since each look takes time from what is awaited. */
const [FIRST_PAUSE_MS, LAST_PAUSE_MS] = [20, 200];

/** The first truthy value that `look` returns. Unlike `expect.poll`, it works in benchmarks too. */
export async function waitFor<T>(
  what: string,
  look: () => T | false | undefined | Promise<T | false | undefined>,
) {
  const deadline = Date.now() + PATIENCE_MS;
  for (
    let pauseMs = FIRST_PAUSE_MS;
    Date.now() < deadline;
    pauseMs = Math.min(pauseMs * 1.4, LAST_PAUSE_MS)
  ) {
    const found = await look();
    if (found) return found;
    await sleep(pauseMs);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
