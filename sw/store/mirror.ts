// Takes in the server's replies.
//
// A server can lose its last writes, to a restore or a copied file. So all that it sends is stamped
// with the mirror's generation, and a reset starts a new one. Once the mirror has caught up, whatever
// carries an older stamp is what the server has lost: runs are sent again, live duels are opened again,
// and the rest is dropped.
import { OBJECT_KINDS, type ObjectKind } from '../../shared/protocol/kinds.ts';
import type { Changes, MutationResult, SyncReply, SyncRequest } from '../../shared/protocol/sync.ts';
import { isAllowanceSpent } from './batch.ts';
import { coveredTo, coverTo } from './coverage.ts';
import { type Store, write, type Writing } from './database.ts';
import { kindOf } from './mutation-kinds.ts';
import { MIRRORING } from './object-kinds.ts';
import { findEntry, putEntry, removeEntry } from './queue.ts';
import type { Summary } from './schema.ts';
import { changeSummary } from './summary.ts';

/** Anything else, even a status from a newer server, is taken for a deferral, which loses nothing. */
export const isFinal = (result: MutationResult): boolean =>
  result.status === 'applied' || (result.status === 'rejected' && Boolean(result.error));

/** All in one transaction. Returns false, and changes nothing, if another reply has moved the cursor. */
export function applyReply(store: Store, request: SyncRequest, reply: SyncReply): Promise<boolean> {
  return write(store, (tx) =>
    changeSummary(tx, request.userId, async (summary) => {
      if (summary.cursor !== request.cursor) return false;
      const { results, changes, cursor, more, reset } = reply;
      if (reset) summary.generation++;
      if (reset || coveredTo(summary) === request.cursor) coverTo(summary, cursor);
      // The tallies tell the player's side of each contest by their name.
      if (summary.profile && summary.profile.username !== changes.profile.username) delete summary.seal;
      Object.assign(summary, { profile: changes.profile, cursor, behind: more });

      await Promise.all(results.filter(isFinal).map((result) => applyResult(tx, summary, result)));
      noteDelay(summary, results);
      await takeChanges(tx, summary, changes);
      if (!more) await sweep(tx, summary);
      return true;
    }),
  );
}

/** Takes in a page that an earlier build read first, unless the mirror has since moved on from `cursor`. */
export function applyMissed(
  store: Store,
  request: SyncRequest,
  reply: SyncReply,
  cursor: string | null,
): Promise<unknown> {
  if (reply.reset) return applyReply(store, { ...request, cursor }, reply);
  return write(store, (tx) =>
    changeSummary(tx, request.userId, async (summary) => {
      if (summary.cursor !== cursor || coveredTo(summary) !== request.cursor) return;
      coverTo(summary, reply.cursor);
      await takeChanges(tx, summary, reply.changes);
    }),
  );
}

async function applyResult(tx: Writing, summary: Summary, result: MutationResult): Promise<void> {
  const waiting = await findEntry(tx, result.id!);
  if (!waiting) return;
  const entry = { ...waiting, rejection: result.status === 'rejected' ? result.error : undefined };
  await (entry.rejection ? putEntry(tx, entry) : removeEntry(tx, entry));
  await kindOf(entry.mutation).conclude(tx, summary, entry, entry.mutation);
}

/** The first deferral in a batch is the cause of those that are held back behind it. */
function noteDelay(summary: Summary, results: MutationResult[]): void {
  const deferrals = results.filter((result) => result.status === 'deferred');
  const cause = deferrals.find(({ error }) => isAllowanceSpent(error)) ?? deferrals.at(0);
  if (cause?.error) summary.delay = { mutationId: cause.id, problem: cause.error };
}

async function takeChanges(tx: Writing, summary: Summary, changes: Changes): Promise<void> {
  const takeAll = <Kind extends ObjectKind>(kind: Kind): Promise<void>[] =>
    changes[kind].map((object: Changes[Kind][number]) => MIRRORING[kind].take(tx, summary, object));
  await Promise.all(OBJECT_KINDS.flatMap(takeAll));
}

async function sweep(tx: Writing, summary: Summary): Promise<void> {
  const { owner, generation } = summary;
  const stale = IDBKeyRange.bound([owner], [owner, generation - 1]);
  // In turn, since each may queue ahead of the last: a duel is opened before its attempt is sent.
  for (const kind of OBJECT_KINDS) await MIRRORING[kind].sweep(tx, summary, stale);
}
