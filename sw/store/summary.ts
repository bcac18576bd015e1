// A tab or worker of an earlier build may write at any time. It keeps the fields that it does not know,
// but does not keep them true, and it takes a run of unknown rules for Classic. So a summary is sealed
// with what such a build would change, and one whose seal is broken is counted again.
import { MODE_TABLE } from '../../shared/maze-game/play-modes.ts';
import { NOTIFICATION_KINDS } from '../../shared/protocol/names.ts';
import { read, type Reading, type Store, writeQuietly, type Writing } from './database.ts';
import type { Owner, Summary } from './schema.ts';
import { rescueOverwritten, takeOverOutbox } from './take-over.ts';
import { noTallies, recount } from './tallies.ts';

const sealOf = ({ cursor, bests }: Summary): string =>
  JSON.stringify([Object.keys(MODE_TABLE), NOTIFICATION_KINDS, cursor, bests]);

const isSealed = (summary: Summary): boolean => summary.seal === sealOf(summary);

async function storedSummary(tx: Reading, owner: Owner): Promise<Summary> {
  const start = { profile: null, cursor: null, behind: false, generation: 1, acceptedHere: [] };
  const empty: Summary = { owner, ...start, ...noTallies() };
  const stored = await tx.objectStore('summaries').get(owner);
  return stored ? { ...empty, ...stored } : { ...empty, seal: sealOf(empty) };
}

export async function summaryIn(tx: Reading, owner: Owner): Promise<Summary> {
  const summary = await storedSummary(tx, owner);
  if (!isSealed(summary)) await recount(tx, summary);
  return summary;
}

/** Stores what `change` makes of the summary. A change that the tallies cannot follow deletes the seal. */
export async function changeSummary<T>(
  tx: Writing,
  owner: Owner,
  change: (summary: Summary) => Promise<T> | T,
): Promise<T> {
  const summary = await storedSummary(tx, owner);
  if (!isSealed(summary)) {
    await takeOverOutbox(tx, summary);
    await rescueOverwritten(tx, summary);
    await recount(tx, summary);
    summary.seal = sealOf(summary);
  }
  const result = await change(summary);
  if (!summary.seal) await recount(tx, summary);
  await tx.objectStore('summaries').put({ ...summary, seal: sealOf(summary) });
  return result;
}

/** Seals the summary if it needs it, so that no later reading has to count. */
export async function mendSummary(store: Store, owner: Owner): Promise<void> {
  if (isSealed(await read(store, (tx) => storedSummary(tx, owner)))) return;
  await writeQuietly(store, (tx) => changeSummary(tx, owner, () => {})).catch(() => {
    // A full disk is no reason to keep the outbox from the server.
  });
}
