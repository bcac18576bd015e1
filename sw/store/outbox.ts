// What a player can do to the outbox.
import type { Mutation } from '../../shared/protocol/mutations.ts';
import { type Store, write } from './database.ts';
import { heirOf } from './login.ts';
import { kindOf } from './mutation-kinds.ts';
import { queueIfUnsent } from './own-runs.ts';
import { append, entriesOfRun, findEntry, hasProblem, putEntry, removeEntry } from './queue.ts';
import { randomId } from './random-id.ts';
import { GUEST, type Owner } from './schema.ts';
import { changeSummary } from './summary.ts';

/**
 * Resolves once the mutation is on the disk. Saving it twice is harmless.
 * A guest has no outbox: the runs are queued when they move to an account.
 */
export function saveMutation(store: Store, lastOwner: Owner, mutation: Mutation): Promise<void> {
  return write(store, async (tx) => {
    if (await findEntry(tx, mutation.id)) return;
    const owner = await heirOf(tx, lastOwner);
    const queued = await changeSummary(tx, owner, (summary) =>
      kindOf(mutation).prepare(tx, summary, mutation),
    );
    if (queued && owner !== GUEST) await append(tx, owner, queued);
  });
}

/** Sends a rejected or oversized mutation again. It needs a new id: the old one would get the old answer. */
export function retryMutation(store: Store, id: string): Promise<void> {
  return write(store, async (tx) => {
    const entry = await findEntry(tx, id);
    if (!entry || !hasProblem(entry)) return;
    const { owner, position, queuedAt } = entry;
    const mutation = await changeSummary(tx, owner, (summary) =>
      kindOf(entry.mutation).prepare(tx, summary, { ...entry.mutation, id: randomId() }),
    );
    await (mutation ? putEntry(tx, { owner, position, queuedAt, mutation }) : removeEntry(tx, entry));
  });
}

/** Drops a rejected or oversized mutation, and no other. A run stays among the player's runs. */
export function dismissMutation(store: Store, id: string): Promise<void> {
  return write(store, async (tx) => {
    const entry = await findEntry(tx, id);
    if (entry && hasProblem(entry)) await removeEntry(tx, entry);
  });
}

/** Sends a run that did not get through, whether or not its refusal has been dismissed. */
export function resendRun(store: Store, owner: Owner, runId: string): Promise<void> {
  return write(store, async (tx) => {
    const own = await tx.objectStore('runs').get([owner, runId]);
    if (!own) return;
    for (const entry of await entriesOfRun(tx, owner, runId)) {
      if (hasProblem(entry)) await removeEntry(tx, entry);
    }
    await queueIfUnsent(tx, own);
  });
}

export function markOversized(store: Store, id: string): Promise<void> {
  return write(store, async (tx) => {
    const entry = await findEntry(tx, id);
    if (entry) await putEntry(tx, { ...entry, oversizedAt: Date.now() });
  });
}
