// The last reply to a GET request, kept for when there is no network: leaderboards, profiles, others' runs.
import { request } from './api.ts';
import { read, type Store, writeQuietly } from './database.ts';
import type { Copy, Owner } from './schema.ts';

export const MAX_COPIES = 500;

export function getCopy<T>(store: Store, owner: Owner, path: string): Promise<Copy<T> | undefined> {
  return read(store, (tx) => tx.objectStore('copies').get([owner, path])) as Promise<Copy<T> | undefined>;
}

/** Fetches `path` and keeps the reply, in place of the oldest copy if there are too many. */
export async function fetchCopy<T>(store: Store, owner: Owner, path: string): Promise<Copy<T>> {
  const copy = { value: await request<T>(store, 'GET', path), fetchedAt: new Date().toISOString() };
  await writeQuietly(store, async (tx) => {
    const copies = tx.objectStore('copies');
    await copies.put({ ...copy, owner, path });
    if ((await copies.count()) > MAX_COPIES) await (await copies.index('fetchedAt').openCursor())?.delete();
  }).catch(() => {
    // A full disk is no reason to withhold the reply.
  });
  return copy;
}
