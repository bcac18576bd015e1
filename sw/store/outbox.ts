import type { Mutation } from '../../shared/protocol/mutations.ts';
import { type Reading, type Store, write, type Writing } from './database.ts';
import { randomId } from './random-id.ts';
import { GUEST, type OutboxEntry, ownedBy, type Owner, type OwnRun } from './schema.ts';
import { summaryIn, tally } from './summary.ts';

/**
 * Resolves once the mutation is on the disk. Saving it twice is harmless.
 * A run joins its owner's runs and stops being in progress, all in the same transaction.
 * A guest has no outbox: the runs are queued when they move to an account.
 */
export function saveMutation(store: Store, owner: Owner, mutation: Mutation): Promise<void> {
  return write(store, async (tx) => {
    if (mutation.type === 'run.record') {
      const { run, playedAt = new Date().toISOString() } = mutation;
      await addOwnRuns(tx, owner, [{ run, playedAt }]);
      await tx.objectStore('progress').delete([owner, run.id]);
    }
    if (owner !== GUEST && !(await findEntry(tx, mutation.id))) await append(tx, owner, mutation);
  });
}

/** Sends a rejected or oversized mutation again. It needs a new id: the old one would get the old answer. */
export function retryMutation(store: Store, id: string): Promise<void> {
  return write(store, async (tx) => {
    const entry = await findEntry(tx, id);
    if (!entry || !hasProblem(entry)) return;
    const { owner, position, mutation, queuedAt } = entry;
    await putEntry(tx, { owner, position, queuedAt, mutation: { ...mutation, id: randomId() } });
  });
}

/** Drops a rejected or oversized mutation, and no other. A run stays among the player's runs. */
export function dismissMutation(store: Store, id: string): Promise<void> {
  return write(store, async (tx) => {
    const entry = await findEntry(tx, id);
    if (entry && hasProblem(entry)) await removeEntry(tx, entry);
  });
}

export function markOversized(store: Store, id: string): Promise<void> {
  return write(store, async (tx) => {
    const entry = await findEntry(tx, id);
    if (entry) await putEntry(tx, { ...entry, oversizedAt: Date.now() });
  });
}

type PlayedRun = Pick<OwnRun, 'run' | 'playedAt'>;

/** Adds runs that the server has not acknowledged. One that the owner already has stays as it is. */
export async function addOwnRuns(tx: Writing, owner: Owner, played: PlayedRun[]): Promise<void> {
  const runs = tx.objectStore('runs');
  const summary = await summaryIn(tx, owner);
  await Promise.all(
    played.map(async ({ run, playedAt }) => {
      if (await runs.getKey([owner, run.id])) return;
      tally(summary, run);
      await runs.put({ owner, run, playedAt });
    }),
  );
  await tx.objectStore('summaries').put(summary);
}

/** Queues runs before all that waits, since a waiting challenge may name one of them. */
export async function queueRunsAhead(tx: Writing, owner: Owner, played: PlayedRun[]): Promise<void> {
  const start = (await positionAt(tx, owner, 'next')) - played.length;
  await Promise.all(
    played.map(({ run, playedAt }, index) =>
      putEntry(tx, {
        owner,
        position: start + index,
        mutation: { id: randomId(), type: 'run.record', run, playedAt },
        queuedAt: playedAt,
      }),
    ),
  );
}

export async function append(tx: Writing, owner: Owner, mutation: Mutation): Promise<void> {
  const position = (await positionAt(tx, owner, 'prev')) + 1;
  await putEntry(tx, { owner, position, mutation, queuedAt: new Date().toISOString() });
}

/** Runs that simply wait can be thousands, so they are left unlisted, and screens only count them. */
export async function putEntry(tx: Writing, entry: OutboxEntry): Promise<void> {
  const isListed = entry.mutation.type !== 'run.record' || hasProblem(entry);
  await tx.objectStore('outbox').put({ ...entry, listedFor: isListed ? entry.owner : undefined });
}

export const findEntry = (tx: Reading, id: string): Promise<OutboxEntry | undefined> =>
  tx.objectStore('outbox').index('id').get(id);

export const removeEntry = (tx: Writing, { owner, position }: OutboxEntry): Promise<void> =>
  tx.objectStore('outbox').delete([owner, position]);

const hasProblem = (entry: OutboxEntry): boolean => Boolean(entry.rejection ?? entry.oversizedAt);

/** The position of the first (`next`) or last (`prev`) entry. */
async function positionAt(tx: Reading, owner: Owner, direction: IDBCursorDirection): Promise<number> {
  const cursor = await tx.objectStore('outbox').openKeyCursor(ownedBy(owner), direction);
  return cursor?.key[1] ?? 0;
}
