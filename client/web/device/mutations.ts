import type { Mutation } from '../../../shared/protocol/mutations.ts';
import { REQUEST_REASONS } from '../../../shared/words/en/reasons.ts';
import { say } from '../../../shared/words/say.ts';
import { ApiError } from '../../../sw/store/api.ts';
import { dismissMutation, resendRun, retryMutation, saveMutation } from '../../../sw/store/outbox.ts';
import { randomId } from '../../../sw/store/random-id.ts';
import { GUEST, type Owner } from '../../../sw/store/schema.ts';
import { currentOwner, refresh, store } from './page-store.ts';
import { syncNow } from './triggers.ts';
import { askWorker } from './worker.ts';

const WORKER_PATIENCE_MS = 3000;

type WithoutId<M> = M extends Mutation ? Omit<M, 'id'> : never;

/**
 * Resolves to the mutation's id once it is on the disk and in the snapshot. To follow it, look for
 * that id in the snapshot's `outbox`: it waits there, gains a `problem`, or leaves because it was applied.
 */
export async function save(fields: WithoutId<Exclude<Mutation, { type: 'run.record' }>>): Promise<string> {
  const owner = await currentOwner();
  if (owner === GUEST) throw new ApiError('unauthenticated', say(REQUEST_REASONS.signed_out));
  const mutation = { ...fields, id: randomId() };
  await commit(owner, mutation);
  return mutation.id;
}

/** A worker that answers late does no harm, since a mutation saved twice is saved once. */
export async function commit(owner: Owner, mutation: Mutation): Promise<void> {
  const saved = await askWorker({ type: 'save/2', owner, mutation }, WORKER_PATIENCE_MS);
  if (!saved) await saveMutation(store, owner, mutation);
  await refresh();
  if (owner !== GUEST) void syncNow();
}

/** Sends an outbox item that has a `problem` again, unchanged. To change it, `save` another and `dismiss` it. */
export async function retry(id: string): Promise<void> {
  await retryMutation(store, id);
  void syncNow();
}

/** Sends a run that did not get through. */
export async function resend(runId: string): Promise<void> {
  await resendRun(store, await currentOwner(), runId);
  await refresh();
  void syncNow();
}

/** Drops an outbox item that has a `problem`. */
export async function dismiss(id: string): Promise<void> {
  await dismissMutation(store, id);
  await refresh();
  void syncNow();
}
