import { read, type Store, writeQuietly } from './database.ts';
import { ownedBy, type Owner, type Progress } from './schema.ts';

/** Never goes back: a save is dropped if the run has ended, or if another tab has played further. */
export function saveProgress(store: Store, owner: Owner, { run, context }: Progress): Promise<void> {
  return writeQuietly(store, async (tx) => {
    const [saved, hasEnded] = await Promise.all([
      tx.objectStore('progress').get([owner, run.id]),
      tx.objectStore('runs').getKey([owner, run.id]),
    ]);
    if (hasEnded || (saved && saved.run.ticks > run.ticks)) return;
    await tx.objectStore('progress').put({ owner, run, context, savedAt: Date.now() });
  });
}

/** The owner's unfinished games, the one played last first. */
export async function listProgress(store: Store, owner: Owner): Promise<Progress[]> {
  const games = await read(store, (tx) => tx.objectStore('progress').getAll(ownedBy(owner)));
  return games.toSorted((a, b) => b.savedAt - a.savedAt).map(({ run, context }) => ({ run, context }));
}
