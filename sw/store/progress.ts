import { read, type Reading, type Store, writeQuietly } from './database.ts';
import { heirOf } from './login.ts';
import { GUEST, ownedBy, type Owner, type Progress } from './schema.ts';

/**
 * Never goes back: a save is dropped if the run has ended, or if another tab has played further.
 * Resolves to the game's owner, which changes if another tab has moved a guest's games to an account.
 */
export function saveProgress(store: Store, lastOwner: Owner, game: Progress): Promise<Owner> {
  return writeQuietly(store, async (tx) => {
    const progress = tx.objectStore('progress');
    const { id, ticks } = game.run;
    const saved = (await progress.get([lastOwner, id])) ?? (await findAdopted(tx, id));
    const owner = saved?.owner ?? (await heirOf(tx, lastOwner));
    if (saved && saved.run.ticks > ticks) return owner;
    if (!saved) {
      if (await tx.objectStore('runs').getKey([owner, id])) return owner;
      const earlier = await progress.getAll(ownedBy(owner));
      await Promise.all(earlier.map((other) => progress.put(Object.assign(other, { isLeft: true }))));
    }
    await progress.put({ ...game, owner, savedAt: Date.now() });
    return owner;
  });
}

async function findAdopted(tx: Reading, runId: string): Promise<(Progress & { owner: Owner }) | undefined> {
  const accountIds = await tx.objectStore('accounts').getAllKeys();
  const games = await Promise.all(accountIds.map((id) => tx.objectStore('progress').get([id, runId])));
  return games.find((game) => game !== undefined);
}

/** The owner's unfinished games, the one played last first. A copy of one that the guest finished is none. */
export function listProgress(store: Store, owner: Owner): Promise<Progress[]> {
  return read(store, async (tx) => {
    const games = await tx.objectStore('progress').getAll(ownedBy(owner));
    const endings = await Promise.all(games.map(({ run }) => tx.objectStore('runs').getKey([GUEST, run.id])));
    return games
      .filter((_, index) => !endings[index])
      .toSorted((a, b) => b.savedAt - a.savedAt)
      .map(({ run, context, isLeft }) => ({ run, context, isLeft }));
  });
}
