// The display names of other players that this device has come across, kept as one copy for offline use.
import { MAX_NAMES_LOOKED_UP } from '../../shared/protocol/display-names.ts';
import { usernameKey } from '../../shared/protocol/names.ts';
import { request } from './api.ts';
import { read, type Reading, type Store, writeQuietly } from './database.ts';
import type { Owner } from './schema.ts';

/** By `usernameKey`, with the most lately confirmed last. */
export type DisplayNames = Map<string, string>;

/** Everybody in twenty full leagues, and as many again. */
export const MAX_KEPT_NAMES = 4000;
const PATH = '/display-names';

async function namesIn(tx: Reading, owner: Owner): Promise<DisplayNames> {
  const copy = await tx.objectStore('copies').get([owner, PATH]);
  return (copy?.value as DisplayNames | undefined) ?? new Map();
}

export const keptDisplayNames = (store: Store, owner: Owner): Promise<DisplayNames> =>
  read(store, (tx) => namesIn(tx, owner));

/** Asks the server about these players. Resolves to what is `known`, corrected by its answer, which is also kept. */
export async function renewDisplayNames(
  store: Store,
  owner: Owner,
  known: ReadonlyMap<string, string>,
  usernames: string[],
): Promise<DisplayNames> {
  const found: [string, string][] = [];
  for (let start = 0; start < usernames.length; start += MAX_NAMES_LOOKED_UP) {
    const of = usernames.slice(start, start + MAX_NAMES_LOOKED_UP).join();
    for (const { username, displayName } of (await request(store, 'GET /display-names', { of })).players) {
      if (displayName) found.push([usernameKey(username), displayName]);
    }
  }
  const asked = new Set(usernames.map(usernameKey));
  const correct = (names: ReadonlyMap<string, string>): DisplayNames =>
    new Map([...[...names].filter(([key]) => !asked.has(key)), ...found].slice(-MAX_KEPT_NAMES));

  // Another tab may have kept names that this one has not seen.
  await writeQuietly(store, async (tx) => {
    const value = correct(await namesIn(tx, owner));
    await tx.objectStore('copies').put({ owner, path: PATH, value, fetchedAt: new Date().toISOString() });
  }).catch(() => {
    // A full disk is no reason to withhold the names.
  });
  return correct(known);
}
