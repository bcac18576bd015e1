import type { SyncReply } from '../../shared/protocol/sync.ts';
import type { Services } from '../core/services.ts';
import { formatCursor, resolveCursor, START } from '../feed/cursor.ts';
import { readHead } from '../feed/head.ts';
import { createQueues } from '../http/queues.ts';
import { applyBatch, type Batch } from './batch.ts';
import { noObjects } from './objects.ts';
import { readPage } from './page.ts';

/** A page can be large, so however many a player asks for at once, one is in the making. */
const MAX_WAITING_PAGES_PER_PLAYER = 1000;
const oneAtATime = createQueues(MAX_WAITING_PAGES_PER_PLAYER);

/** Applies a device's mutations, and tells it the next page of what has changed since its cursor. */
export async function sync(
  services: Services,
  playerId: string,
  cursor: string | null,
  batch: Batch,
): Promise<SyncReply> {
  const { db } = services.database;
  const headBefore = await readHead(db, playerId);
  if (batch.length === 0 && cursor === formatCursor(headBefore)) {
    const changes = { profile: headBefore.profile, ...noObjects() };
    return { results: [], cursor, more: false, reset: false, changes };
  }

  const position = await resolveCursor(db, playerId, cursor, headBefore);
  const results = position ? await applyBatch(services, playerId, batch) : [];
  return oneAtATime(playerId, async () => {
    const { objects, reached } = await readPage(services, playerId, position ?? START, headBefore);
    // Read last, so that no object in the reply is newer than the cursor says.
    const head = await readHead(db, playerId);
    return {
      results,
      cursor: formatCursor(head, reached),
      more: reached.version < head.version,
      reset: !position,
      changes: { profile: head.profile, ...objects },
    };
  });
}
