// A run that was opened from a file, kept to be raced. Anybody can write any id into a file, so it is kept
// under a key of its own, where it cannot pass for the server's run of that id.
import type { Run } from '../../../shared/maze-game/run.ts';
import { read, writeQuietly } from '../../../sw/store/database.ts';
import { randomId } from '../../../sw/store/random-id.ts';
import { currentOwner, store } from './page-store.ts';

const KEY_PREFIX = 'file-';

/** Enough to race it at once, even where storage is blocked. The stored copy is for resuming that race. */
let latest: { key: string; run: Run } | undefined;

export const isRunFileKey = (id: string): boolean => id.startsWith(KEY_PREFIX);

/** Resolves to its key. */
export async function keepRunFile(run: Run): Promise<string> {
  const key = KEY_PREFIX + randomId();
  latest = { key, run };
  const copy = { owner: await currentOwner(), path: key, value: run, fetchedAt: new Date().toISOString() };
  await writeQuietly(store, (tx) => tx.objectStore('copies').put(copy)).catch(() => {});
  return key;
}

export async function findRunFile(key: string): Promise<Run | undefined> {
  if (latest?.key === key) return latest.run;
  const owner = await currentOwner();
  const copy = await read(store, (tx) => tx.objectStore('copies').get([owner, key]));
  return copy?.value as Run | undefined;
}
