// What challenges do on the device, besides being queued and shown.
import { isLive } from '../../shared/challenges/states.ts';
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import { DELETED_NAME } from '../../shared/protocol/names.ts';
import type { Challenge } from '../../shared/protocol/objects.ts';
import { forgetBeginning } from './attempts.ts';
import { forgetPlayerOfRun } from './copies.ts';
import type { Writing } from './database.ts';
import { addOwnRuns, queueIfUnsent } from './own-runs.ts';
import { GUEST, type Summary } from './schema.ts';
import { changeSummary } from './summary.ts';
import { tallyChallenge } from './tallies.ts';

type Sending = MutationOf<'challenge.send'>;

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

export async function takeChallenge(tx: Writing, summary: Summary, value: Challenge): Promise<void> {
  const { owner, generation } = summary;
  const before = await tx.objectStore('challenges').get([owner, value.id]);
  if (before) tallyChallenge(summary, before.value, -1);
  tallyChallenge(summary, value, 1);
  if (!isLive(value.state)) forgetBeginning(summary, value.id);
  await tx.objectStore('challenges').put({ owner, generation, value });

  if (value.from === DELETED_NAME) await forgetPlayerOfRun(tx, owner, value.runId);
  if (value.to === DELETED_NAME && value.attemptRunId) await forgetPlayerOfRun(tx, owner, value.attemptRunId);
}
