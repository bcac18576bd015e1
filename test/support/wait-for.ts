import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 100_000;
const PAUSE_MS = 20;

/** The first truthy value that `look` returns. Unlike `expect.poll`, it works in benchmarks too. */
export async function waitFor<T>(
  what: string,
  look: () => T | false | undefined | Promise<T | false | undefined>,
) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) return found;
    await sleep(PAUSE_MS);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
