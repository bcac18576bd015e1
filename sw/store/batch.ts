import { MAX_SYNC_BYTES, MAX_SYNC_MUTATIONS } from '../../shared/protocol/limits.ts';
import type { Mutation } from '../../shared/protocol/mutations.ts';
import { subjectsOf } from '../../shared/protocol/subjects.ts';
import { isAttempt } from './attempts.ts';
import type { Reading } from './database.ts';
import { findEntry } from './queue.ts';
import { type OutboxEntry, ownedBy, type Problem, type Summary } from './schema.ts';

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
 * every later one that shares a subject with it. The first is taken whatever its size. Once the day's
 * allowance is spent, the run that was put off asks for all the runs that would be.
 */
export async function nextBatch(tx: Reading, summary: Summary, limits: Limits): Promise<Mutation[]> {
  const isRationed = isAllowanceSpent(await delayOf(tx, summary));
  const batch: Mutation[] = [];
  const heldSubjects = new Set<string>();
  let bytes = 0;
  for await (const { value: entry } of tx.objectStore('outbox').iterate(ownedBy(summary.owner))) {
    if (entry.rejection) continue;
    const { mutation } = entry;
    const subjects = subjectsOf(mutation);
    if (
      limits.deferredIds.has(mutation.id) ||
      isOversized(entry) ||
      subjects.some((it) => heldSubjects.has(it)) ||
      (isRationed && mutation.id !== summary.delay?.mutationId && (await needsAllowance(tx, entry)))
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

/** Why the server is putting off a mutation that still waits. */
export async function delayOf(tx: Reading, { delay }: Summary): Promise<Problem | undefined> {
  const entry = delay && (await findEntry(tx, delay.mutationId));
  return entry && !entry.rejection ? delay.problem : undefined;
}

export const isAllowanceSpent = (problem?: Problem): boolean => problem?.reason === 'allowance_spent';

/** Any run but an attempt. */
async function needsAllowance(tx: Reading, { owner, mutation }: OutboxEntry): Promise<boolean> {
  return mutation.type === 'run.record' && !(await isAttempt(tx, owner, mutation.run.id));
}

/** Either way in time, since the device's clock may have been put back. */
const isOversized = ({ oversizedAt }: OutboxEntry): boolean =>
  oversizedAt !== undefined && Math.abs(Date.now() - oversizedAt) < RETRY_OVERSIZED_MS;
