import { MAX_SYNC_BYTES, MAX_SYNC_MUTATIONS } from '../../shared/protocol/limits.ts';
import type { Mutation } from '../../shared/protocol/mutations.ts';
import { subjectsOf } from '../../shared/protocol/subjects.ts';
import type { Reading } from './database.ts';
import { type OutboxEntry, ownedBy, type Owner } from './schema.ts';

const ENVELOPE_BYTES = 1024;
export const MAX_BATCH_BYTES = MAX_SYNC_BYTES - ENVELOPE_BYTES;

/** The limit may have been one network's, or the host may have raised it. */
export const RETRY_OVERSIZED_MS = 3_600_000;

/** What one round of syncing has learned about what can be sent. */
export interface Limits {
  maxBytes: number;
  deferredIds: Set<string>;
}

export const sizeOf = (json: unknown): number => JSON.stringify(json).length;

/**
 * The next mutations to send, in order. One that is deferred or oversized is passed over, and so is
 * every later one that shares a subject with it. The first is taken whatever its size.
 */
export async function nextBatch(tx: Reading, owner: Owner, limits: Limits): Promise<Mutation[]> {
  const batch: Mutation[] = [];
  const heldSubjects = new Set<string>();
  let bytes = 0;
  for await (const { value: entry } of tx.objectStore('outbox').iterate(ownedBy(owner))) {
    if (entry.rejection) continue;
    const { mutation } = entry;
    const subjects = subjectsOf(mutation);
    if (
      limits.deferredIds.has(mutation.id) ||
      isOversized(entry) ||
      subjects.some((it) => heldSubjects.has(it))
    ) {
      for (const subject of subjects) heldSubjects.add(subject);
      continue;
    }
    bytes += sizeOf(mutation);
    if (batch.length > 0 && bytes > limits.maxBytes) break;
    if (batch.push(mutation) === MAX_SYNC_MUTATIONS) break;
  }
  return batch;
}

/** Either way in time, since the device's clock may have been put back. */
const isOversized = ({ oversizedAt }: OutboxEntry): boolean =>
  oversizedAt !== undefined && Math.abs(Date.now() - oversizedAt) < RETRY_OVERSIZED_MS;
