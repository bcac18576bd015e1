// Takes in the server's replies.
//
// A server can lose its last writes, to a restore or a copied file. So all that it sends is stamped
// with the mirror's generation, and a reset starts a new one. Once the mirror has caught up, whatever
// carries an older stamp is what the server has lost: runs are sent again, and the rest is dropped.
import type { Changes, MutationResult, SyncReply, SyncRequest } from '../../shared/protocol/sync.ts';
import { type Store, write, type Writing } from './database.ts';
import { findEntry, putEntry, queueRunsAhead, removeEntry } from './outbox.ts';
import { ownedBy, type Summary } from './schema.ts';
import { summaryIn, tally } from './summary.ts';

/** Older than every generation: the server has acknowledged the run, and has yet to send it back. */
const ACKNOWLEDGED = 0;

/** Anything else, even a status from a newer server, is taken for a deferral, which loses nothing. */
export const isFinal = (result: MutationResult): boolean =>
  result.status === 'applied' || (result.status === 'rejected' && Boolean(result.error));

/** All in one transaction. Returns false, and changes nothing, if another reply has moved the cursor. */
export function applyReply(store: Store, request: SyncRequest, reply: SyncReply): Promise<boolean> {
  return write(store, async (tx) => {
    const summary = await summaryIn(tx, request.userId);
    if (summary.cursor !== request.cursor) return false;

    const wasBehind = summary.behind;
    if (reply.reset) summary.generation++;
    await Promise.all(reply.results.filter(isFinal).map((result) => applyResult(tx, result)));
    await applyChanges(tx, summary, reply.changes);
    if (!reply.more) await resendLostRuns(tx, summary);
    if (!reply.more && (wasBehind || reply.reset)) await dropLostObjects(tx, summary);

    const { profile } = reply.changes;
    await tx.objectStore('summaries').put({ ...summary, profile, cursor: reply.cursor, behind: reply.more });
    return true;
  });
}

async function applyResult(tx: Writing, result: MutationResult): Promise<void> {
  const entry = await findEntry(tx, result.id!);
  if (!entry) return;
  if (result.status === 'rejected') return putEntry(tx, { ...entry, rejection: result.error });

  await removeEntry(tx, entry);
  if (entry.mutation.type !== 'run.record') return;
  const own = await tx.objectStore('runs').get([entry.owner, entry.mutation.run.id]);
  if (own) await tx.objectStore('runs').put({ ...own, generation: own.generation ?? ACKNOWLEDGED });
}

async function applyChanges(tx: Writing, summary: Summary, changes: Changes): Promise<void> {
  const { owner, generation } = summary;
  for (const run of changes.runs) tally(summary, run);
  await Promise.all([
    ...changes.runs.map(({ playedAt, ...run }) =>
      tx.objectStore('runs').put({ owner, generation, run, playedAt }),
    ),
    // An attempt that was begun here may have been finished on another device.
    ...changes.runs.map(({ id }) => tx.objectStore('progress').delete([owner, id])),
    ...changes.challenges.map((value) => tx.objectStore('challenges').put({ owner, generation, value })),
    ...changes.notifications.map((value) =>
      tx.objectStore('notifications').put({ owner, generation, value }),
    ),
  ]);
}

async function resendLostRuns(tx: Writing, { owner, generation }: Summary): Promise<void> {
  const runs = tx.objectStore('runs');
  const lost = await runs.index('generation').getAll(IDBKeyRange.bound([owner], [owner, generation - 1]));
  if (lost.length === 0) return;
  await Promise.all(lost.map(({ run, playedAt }) => runs.put({ owner, run, playedAt })));
  await queueRunsAhead(tx, owner, lost);
}

async function dropLostObjects(tx: Writing, { owner, generation }: Summary): Promise<void> {
  for (const name of ['challenges', 'notifications'] as const) {
    const objects = await tx.objectStore(name).getAll(ownedBy(owner));
    const lost = objects.filter((object) => object.generation < generation);
    await Promise.all(lost.map(({ value }) => tx.objectStore(name).delete([owner, value.id])));
  }
}
