import type { Writing } from './database.ts';
import { concludeRun } from './own-runs.ts';
import { entriesOfRun, listedEntries, putEntry } from './queue.ts';
import type { Summary } from './schema.ts';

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
