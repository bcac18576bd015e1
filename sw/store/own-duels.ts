// What duels do on the device, besides being queued and shown.
import { isLive } from '../../shared/challenges/states.ts';
import type { Duel } from '../../shared/protocol/duels.ts';
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import { DELETED_NAME } from '../../shared/protocol/names.ts';
import { beginHere, forgetBeginning } from './attempts.ts';
import { forgetPlayerOfRun } from './copies.ts';
import { coveredTo } from './coverage.ts';
import type { Writing } from './database.ts';
import { queueIfUnsent } from './own-runs.ts';
import { listedEntries, queueAhead, removeEntry } from './queue.ts';
import { randomId } from './random-id.ts';
import type { OutboxEntry, Summary } from './schema.ts';
import { tallyDuel } from './tallies.ts';

type Opening = MutationOf<'duel.open'>;

/**
 * One that names a refused duel takes its place. Its opener may have played by then, and could choose
 * the opponent by the score, so it is unrated.
 */
export async function prepareOpening(tx: Writing, summary: Summary, opening: Opening): Promise<Opening> {
  const { owner } = summary;
  beginHere(summary, opening.duelId);
  const refused = (await listedEntries(tx, owner)).find(
    ({ mutation, rejection }) =>
      rejection && mutation.type === 'duel.open' && mutation.duelId === opening.duelId,
  );
  if (!refused) return opening;
  await removeEntry(tx, refused);
  const own = await tx.objectStore('runs').get([owner, opening.attemptId]);
  if (own) await queueIfUnsent(tx, own);
  return { ...opening, rated: false };
}

/** After a restore, another device of the player's may have opened the same duel again first. */
export async function concludeOpening(tx: Writing, _: Summary, entry: OutboxEntry): Promise<void> {
  if (entry.rejection?.reason === 'duel_id_taken') await removeEntry(tx, entry);
}

export async function takeDuel(tx: Writing, summary: Summary, value: Duel): Promise<void> {
  const { owner, generation } = summary;
  const before = (await tx.objectStore('duels').get([owner, value.id]))?.value;
  if (before) tallyDuel(summary, before, -1);
  tallyDuel(summary, value, 1);
  if (!isLive(value.state)) forgetBeginning(summary, value.id);
  await tx.objectStore('duels').put({ owner, generation, value });

  for (const side of ['from', 'to'] as const) {
    const runId = value[`${side}RunId`] ?? before?.[`${side}RunId`];
    if (value[side] === DELETED_NAME && runId) await forgetPlayerOfRun(tx, owner, runId);
  }
}

/** A live duel that the server has lost is opened again by its opener: unrated, since its maze may have been seen. */
export async function reopenLostDuels(tx: Writing, summary: Summary, stale: IDBKeyRange): Promise<void> {
  // An earlier build drops duels, so until its part of the feed is read again, none is known to be lost.
  if (coveredTo(summary) !== summary.cursor) return;
  const lost = await tx.objectStore('duels').index('generation').getAll(stale);
  if (lost.length === 0) return;
  await Promise.all(lost.map(({ owner, value }) => tx.objectStore('duels').delete([owner, value.id])));
  delete summary.seal;
  const own = lost.filter(({ value }) => isLive(value.state) && value.from === summary.profile?.username);
  await queueAhead(
    tx,
    summary.owner,
    own.map(({ value: { id: duelId, attemptId, to, relaxed, createdAt } }) => ({
      mutation: { id: randomId(), type: 'duel.open', duelId, attemptId, to, relaxed, rated: false },
      queuedAt: createdAt,
    })),
  );
}
