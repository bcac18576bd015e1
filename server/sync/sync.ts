import type { SyncReply } from '../../shared/protocol/sync.ts';
import type { Services } from '../services.ts';
import { applyBatch } from './batch.ts';
import { readHead, readObjects, readPage } from './changes.ts';
import { formatCursor, resolveCursor, START } from './cursor.ts';

/** Applies a device's mutations, and tells it the next page of what has changed since its cursor. */
export async function sync(
  services: Services,
  playerId: string,
  cursor: string | null,
  mutations: unknown[],
): Promise<SyncReply> {
  const { db } = services.database;
  const before = await readHead(db, playerId);
  const position = await resolveCursor(db, playerId, cursor, before);
  if (position === before && mutations.length === 0) {
    const changes = { profile: before.profile, runs: [], challenges: [], notifications: [] };
    return { results: [], cursor: formatCursor(before, before), more: false, reset: false, changes };
  }

  const results = position ? await applyBatch(services, playerId, mutations) : [];
  const { reached, entries } = await readPage(services, playerId, position ?? START, before);
  const objects = await readObjects(db, playerId, entries);
  // Read last, so that no object in the reply is newer than the cursor says.
  const head = await readHead(db, playerId);
  return {
    results,
    cursor: formatCursor(reached, head),
    more: reached.version < head.version,
    reset: !position,
    changes: { profile: head.profile, ...objects },
  };
}
