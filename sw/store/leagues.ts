// Leagues as the screens show them.
import type { Store } from './database.ts';
import { foreseeLeague, type KnownLeague, waitingChanges } from './league-overlay.ts';
import { type Mirror, readMirror } from './mirror-reading.ts';
import { ownedBy } from './schema.ts';

export const findLeague = (store: Store, id: string): Promise<KnownLeague | undefined> =>
  readMirror(store, undefined, (mirror) => leagueOf(mirror, id));

/** The newest first. */
export function listLeagues(store: Store): Promise<KnownLeague[]> {
  return readMirror(store, [], async (mirror) => {
    const records = await mirror.tx.objectStore('leagues').getAll(ownedBy(mirror.owner));
    const stored = new Map(records.map(({ value }) => [value.id, value]));
    const ids = new Set([
      ...waitingChanges(mirror).map(({ mutation }) => mutation.leagueId),
      ...stored.keys(),
    ]);
    return [...ids]
      .flatMap((id) => foreseeLeague(mirror, id, stored.get(id)) ?? [])
      .sort((a, b) => b.firstDate.localeCompare(a.firstDate) || a.id.localeCompare(b.id));
  });
}

export async function leagueOf(mirror: Mirror, id: string): Promise<KnownLeague | undefined> {
  const stored = await mirror.tx.objectStore('leagues').get([mirror.owner, id]);
  return foreseeLeague(mirror, id, stored?.value);
}
