// What sending or accepting a challenge does on the device, besides being queued.
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import type { Writing } from './database.ts';
import { addOwnRuns, queueIfUnsent } from './own-runs.ts';
import { GUEST, type Summary } from './schema.ts';
import { changeSummary } from './summary.ts';

type Sending = MutationOf<'challenge.send'>;
type Accepting = MutationOf<'challenge.accept'>;

/** Sees that the run goes first, and names the stake, since the server may hold another run under its id. */
export async function prepareSending(tx: Writing, summary: Summary, mutation: Sending): Promise<Sending> {
  await adoptGuestRun(tx, summary, mutation.runId);
  const own = await tx.objectStore('runs').get([summary.owner, mutation.runId]);
  if (own) await queueIfUnsent(tx, own);
  return { ...mutation, stake: mutation.stake ?? own?.run.score };
}

/** To stake a guest's run is to say that it is one's own. */
async function adoptGuestRun(tx: Writing, summary: Summary, runId: string): Promise<void> {
  const stray = await tx.objectStore('runs').get([GUEST, runId]);
  if (!stray) return;
  await changeSummary(tx, GUEST, async (guest) => {
    await tx.objectStore('runs').delete([GUEST, runId]);
    delete guest.seal;
  });
  await addOwnRuns(tx, summary, [stray]);
}

export function prepareAccepting(_: Writing, summary: Summary, mutation: Accepting): Accepting {
  summary.acceptedHere = [...new Set([...summary.acceptedHere, mutation.challengeId])];
  return mutation;
}
