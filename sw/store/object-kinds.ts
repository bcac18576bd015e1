// How the mirror holds each kind of synced object. A new kind needs a row here, or the build fails.
import type { ObjectKind } from '../../shared/protocol/kinds.ts';
import type { Notification } from '../../shared/protocol/objects.ts';
import type { Changes } from '../../shared/protocol/sync.ts';
import type { Writing } from './database.ts';
import { dropLostLeagues, takeLeague, takeRound } from './league-mirror.ts';
import { takeChallenge } from './own-challenges.ts';
import { reopenLostDuels, takeDuel } from './own-duels.ts';
import { mirrorRun, resendRuns } from './own-runs.ts';
import type { Summary } from './schema.ts';
import { tallyNotification } from './tallies.ts';

interface Mirroring<T> {
  /** Stores it, stamped with the summary's generation, and keeps the tallies. */
  take: (tx: Writing, summary: Summary, object: T) => Promise<void>;
  /** Deals with those that the server has lost. `stale` is their range in an index of generations. */
  sweep: (tx: Writing, summary: Summary, stale: IDBKeyRange) => Promise<void>;
}

export const MIRRORING: { [Kind in ObjectKind]: Mirroring<Changes[Kind][number]> } = {
  runs: { take: mirrorRun, sweep: resendLostRuns },
  challenges: { take: takeChallenge, sweep: dropLost('challenges') },
  duels: { take: takeDuel, sweep: reopenLostDuels },
  notifications: { take: takeNotification, sweep: dropLost('notifications') },
  leagues: { take: takeLeague, sweep: dropLostLeagues },
  rounds: { take: takeRound, sweep: dropLost('rounds') },
};

async function takeNotification(tx: Writing, summary: Summary, value: Notification): Promise<void> {
  const { owner, generation } = summary;
  const before = await tx.objectStore('notifications').get([owner, value.id]);
  if (before) tallyNotification(summary, before.value, -1);
  tallyNotification(summary, value, 1);
  await tx.objectStore('notifications').put({ owner, generation, value });
  if (value.kind === 'host_run_removed') await dropRun(tx, summary, value.runId!);
}

/** It may have been a best, so the tallies are counted again. */
async function dropRun(tx: Writing, summary: Summary, runId: string): Promise<void> {
  const key: [string, string] = [summary.owner, runId];
  if (!(await tx.objectStore('runs').getKey(key))) return;
  await tx.objectStore('runs').delete(key);
  delete summary.seal;
}

async function resendLostRuns(tx: Writing, summary: Summary, stale: IDBKeyRange): Promise<void> {
  const lost = await tx.objectStore('runs').index('generation').getAll(stale);
  if (lost.length > 0) await resendRuns(tx, summary, lost);
}

function dropLost(name: 'challenges' | 'notifications' | 'rounds'): Mirroring<unknown>['sweep'] {
  return async (tx, summary, stale) => {
    const lost = await tx.objectStore(name).index('generation').getAllKeys(stale);
    await Promise.all(lost.map((key) => tx.objectStore(name).delete(key)));
    if (lost.length > 0) delete summary.seal;
  };
}
