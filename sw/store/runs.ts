import type { Run } from '../../shared/maze-game/run.ts';
import { fetchCopy, getCopy } from './copies.ts';
import { read, type Store } from './database.ts';
import { GUEST, ownedBy, type Owner } from './schema.ts';

export interface ListedRun {
  run: Run;
  playedAt: string;
  /** Whether the server has it. Until it does, a link to the run works on this device alone. */
  synced: boolean;
}

/** The owner's latest runs, newest first. */
export function listRuns(store: Store, owner: Owner, limit: number): Promise<ListedRun[]> {
  return read(store, async (tx) => {
    const page: ListedRun[] = [];
    const byTime = tx.objectStore('runs').index('playedAt');
    for await (const { value } of byTime.iterate(ownedBy(owner), 'prev')) {
      page.push({ run: value.run, playedAt: value.playedAt, synced: value.generation !== undefined });
      if (page.length === limit) break;
    }
    return page;
  });
}

/** A run that was finished on this device or synced to it, by the owner or by the guest. */
export async function findOwnRun(store: Store, owner: Owner, id: string): Promise<Run | undefined> {
  const found = await read(store, async (tx) => {
    const runs = tx.objectStore('runs');
    return (await runs.get([owner, id])) ?? runs.get([GUEST, id]);
  });
  return found?.run;
}

/** `username` is its player's, on a run that was fetched. */
export type FoundRun = Run & { username?: string };

/** Anybody's run. Runs never change, so one that has been fetched is never fetched again. */
export async function getRun(store: Store, owner: Owner, id: string): Promise<FoundRun> {
  const own = await findOwnRun(store, owner, id);
  if (own) return own;
  const copy =
    (await getCopy(store, owner, 'GET /runs/:id', { id })) ??
    (await fetchCopy(store, owner, 'GET /runs/:id', { id }));
  return copy.value;
}
