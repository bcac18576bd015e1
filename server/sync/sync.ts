import type { MutationResult, SyncReply } from '../../shared/protocol/sync.ts';
import type { Services } from '../core/services.ts';
import { formatCursor, joinCursor, resolveCursor, splitCursor, START } from '../feed/cursor.ts';
import { type Head, type LoginAtHead, readHead } from '../feed/head.ts';
import { createQueues } from '../http/queues.ts';
import { turnLeaguesOf } from '../leagues/timer.ts';
import { readUpdates } from '../leagues/updates.ts';
import { applyBatch, type Batch } from './batch.ts';
import { noObjects, type Objects, objectsShownIn } from './objects.ts';
import { readPage } from './page.ts';

/** A page can be large, so however many a player asks for at once, one is in the making. */
const MAX_WAITING_PAGES_PER_PLAYER = 1000;
const oneAtATime = createQueues(MAX_WAITING_PAGES_PER_PLAYER);

/** Applies a device's mutations, and tells it the next page of what has changed since its cursor. */
export async function sync(
  services: Services,
  { playerId, head: headBefore }: Pick<LoginAtHead, 'playerId' | 'head'>,
  cursor: string | null,
  batch: Batch,
): Promise<SyncReply> {
  const {
    database: { db },
    now,
  } = services;
  const { feedCursor, leagueTags } = splitCursor(cursor);
  const wasCurrent =
    cursor !== null && feedCursor === formatCursor(headBefore) && areCurrent(leagueTags, headBefore);
  if (wasCurrent && batch.length === 0) return replyAt(headBefore, cursor, [], noObjects());

  if (headBefore.leagueSum === null) await turnLeaguesOf(services, playerId);
  const position = await resolveCursor(db, playerId, feedCursor, headBefore);
  const { results, appended } = await applyBatch(services, playerId, position ? batch : []);
  if (wasCurrent && appended.every(({ shown }) => shown)) {
    // Unless something else has happened meanwhile, what was just written is all that there is to tell.
    const head = await readHead(db, playerId, now());
    if (head.version === headBefore.version + appended.length && areCurrent(leagueTags, head)) {
      return replyAt(head, joinCursor(formatCursor(head), leagueTags), results, objectsShownIn(appended));
    }
  }

  return oneAtATime(playerId, async () => {
    const { objects, leagueIds, reached } = await readPage(services, playerId, position ?? START, headBefore);
    // Read after the page, so that no object in it is newer than the cursor says.
    const head = await readHead(db, playerId, now());
    const had = position ? leagueTags : [];
    const { tags, more, ...updates } =
      areCurrent(had, head) && leagueIds.length === 0
        ? { tags: had, more: false }
        : await readUpdates(db, playerId, had, leagueIds);
    return {
      results,
      cursor: joinCursor(formatCursor(head, reached), tags),
      more: more || reached.version < head.version,
      reset: !position,
      changes: { profile: head.profile, ...objects, ...updates },
    };
  });
}

function replyAt(head: Head, cursor: string, results: MutationResult[], objects: Objects): SyncReply {
  return { results, cursor, more: false, reset: false, changes: { profile: head.profile, ...objects } };
}

/** Tags are random, so their sum stands for them all. */
function areCurrent(leagueTags: number[], { leagueSum }: Head): boolean {
  return leagueTags.reduce((sum, tag) => sum + tag, 0) === leagueSum;
}
