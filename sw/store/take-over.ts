import type { Writing } from './database.ts';
import { concludeRun } from './own-runs.ts';
import { entriesOfRun, listedEntries, putEntry } from './queue.ts';
import { ownedBy, type Summary } from './schema.ts';
import { isSameGame, setAside } from './set-aside.ts';

/** Does for the outbox what the first release, which may have queued and sent from it, leaves undone. */
export async function takeOverOutbox(tx: Writing, summary: Summary): Promise<void> {
  for (const entry of await listedEntries(tx, summary.owner)) {
    const { mutation, rejection } = entry;
    if (mutation.type === 'run.record' && rejection) await concludeRun(tx, summary, entry, mutation);
    if (mutation.type === 'challenge.send' && mutation.stake === undefined) {
      const played = (await entriesOfRun(tx, summary.owner, mutation.runId)).at(0)?.mutation;
      if (played?.type !== 'run.record') continue;
      await putEntry(tx, { ...entry, mutation: { ...mutation, stake: played.run.score } });
    }
  }
}

/** Sets aside each attempt that was played here, and over which the first release has written another device's. */
export async function rescueOverwritten(tx: Writing, { owner }: Summary): Promise<void> {
  for (const spare of await tx.objectStore('spares').getAll(ownedBy(owner))) {
    const own = await tx.objectStore('runs').get([owner, spare.run.id]);
    if (own && !isSameGame(own.run, spare.run)) await setAside(tx, owner, spare);
  }
}
