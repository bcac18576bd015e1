// The outbox's entries, and their order.
import type { Mutation } from '../../shared/protocol/mutations.ts';
import type { Reading, Writing } from './database.ts';
import { randomId } from './random-id.ts';
import { type OutboxEntry, ownedBy, type Owner, type PlayedRun } from './schema.ts';

export async function append(tx: Writing, owner: Owner, mutation: Mutation): Promise<void> {
  const position = (await positionAt(tx, owner, 'prev')) + 1;
  await putEntry(tx, { owner, position, mutation, queuedAt: new Date().toISOString() });
}

/** Queues runs before all that waits, since a waiting challenge may name one of them. */
export function queueRunsAhead(tx: Writing, owner: Owner, played: PlayedRun[]): Promise<void> {
  return queueAhead(
    tx,
    owner,
    played.map(({ run, playedAt }) => ({
      mutation: { id: randomId(), type: 'run.record', run, playedAt },
      queuedAt: playedAt,
    })),
  );
}

export async function queueAhead(
  tx: Writing,
  owner: Owner,
  entries: Pick<OutboxEntry, 'mutation' | 'queuedAt'>[],
): Promise<void> {
  const start = (await positionAt(tx, owner, 'next')) - entries.length;
  await Promise.all(
    entries.map((entry, index) => putEntry(tx, { ...entry, owner, position: start + index })),
  );
}

/** Runs that simply wait can be thousands, so they are left unlisted, and screens only count them. */
export async function putEntry(tx: Writing, entry: OutboxEntry): Promise<void> {
  const isListed = entry.mutation.type !== 'run.record' || hasProblem(entry);
  await tx.objectStore('outbox').put({ ...entry, listedFor: isListed ? entry.owner : undefined });
}

export const listedEntries = (tx: Reading, owner: Owner): Promise<OutboxEntry[]> =>
  tx.objectStore('outbox').index('listedFor').getAll(owner);

export const findEntry = (tx: Reading, id: string): Promise<OutboxEntry | undefined> =>
  tx.objectStore('outbox').index('id').get(id);

/** The entries that record this run. */
export const entriesOfRun = (tx: Reading, owner: Owner, runId: string): Promise<OutboxEntry[]> =>
  tx.objectStore('outbox').index('runId').getAll([owner, runId]);

export const removeEntry = (tx: Writing, { owner, position }: OutboxEntry): Promise<void> =>
  tx.objectStore('outbox').delete([owner, position]);

export const hasProblem = (entry: OutboxEntry): boolean => Boolean(entry.rejection ?? entry.oversizedAt);

/** The position of the first (`next`) or last (`prev`) entry. */
async function positionAt(tx: Reading, owner: Owner, direction: IDBCursorDirection): Promise<number> {
  const cursor = await tx.objectStore('outbox').openKeyCursor(ownedBy(owner), direction);
  return cursor?.key[1] ?? 0;
}
