import { pathOfRun } from './copies.ts';
import type { Store } from './database.ts';
import { liveDuels } from './duels.ts';
import { firstOf, type Mirror, readMirror } from './mirror-reading.ts';
import { getRun } from './runs.ts';
import { ownedBy } from './schema.ts';

/** This many are fetched ahead, which leaves room among the copies for the rest. */
const MAX_PREFETCHED_RUNS = 100;

/** Fetches the runs that the player is challenged to match or has to beat in a duel, to race them offline. It never fails. */
export async function keepOpponentRuns(store: Store): Promise<void> {
  try {
    for (const { owner, runId } of await readMirror(store, [], listMissing))
      await getRun(store, owner, runId);
  } catch {
    // An attempt can be played without the sender's run, and the next sync tries again.
  }
}

/** Those of the duels and the accepted challenges come first, and then the newest. */
async function listMissing(mirror: Mirror): Promise<{ owner: string; runId: string }[]> {
  const { tx, owner, profile } = mirror;
  const inState = tx.objectStore('challenges').index('toInState');
  const runIds = (await liveDuels(mirror)).flatMap(({ theirs }) => theirs.runId ?? []);
  for (const state of ['accepted', 'open']) {
    const newest = inState.iterate(ownedBy(owner, profile.username, state), 'prev');
    runIds.push(...(await firstOf(newest, MAX_PREFETCHED_RUNS)).map(({ runId }) => runId));
  }
  const wanted = runIds.slice(0, MAX_PREFETCHED_RUNS);
  const kept = await Promise.all(wanted.map((id) => tx.objectStore('copies').getKey([owner, pathOfRun(id)])));
  return wanted.filter((_, index) => !kept[index]).map((runId) => ({ owner, runId }));
}
