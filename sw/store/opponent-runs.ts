import { isLive } from '../../shared/challenges/states.ts';
import { read, type Store } from './database.ts';
import { getRun } from './runs.ts';
import { ownedBy } from './schema.ts';
import { ownerOf, sessionIn } from './session.ts';
import { newestFirst } from './view.ts';

/** The newest this many are fetched ahead, which leaves room among the copies for the rest. */
const MAX_PREFETCHED_RUNS = 100;

/** Fetches the runs that the player is challenged to match, to race them offline. It never fails. */
export async function keepOpponentRuns(store: Store): Promise<void> {
  try {
    const { owner, challenges } = await read(store, async (tx) => {
      const owner = ownerOf(await sessionIn(tx));
      return { owner, challenges: await tx.objectStore('challenges').getAll(ownedBy(owner)) };
    });
    const toPlay = challenges
      .map(({ value }) => value)
      .filter(({ state, attemptId }) => attemptId && isLive(state))
      .toSorted(newestFirst);
    for (const { runId } of toPlay.slice(0, MAX_PREFETCHED_RUNS)) await getRun(store, owner, runId);
  } catch {
    // An attempt can be played without the sender's run, and the next sync tries again.
  }
}
