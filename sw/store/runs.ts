import type { Run } from '../../shared/maze-game/run.ts';
import type { ApiError } from './api.ts';
import { fetchCopy, forgetPlayerOfRun, getCopy, pathOfRun } from './copies.ts';
import { read, type Store, writeQuietly } from './database.ts';
import { GUEST, ownedBy, type Owner, type PlayedRun } from './schema.ts';
import { addressOfSetAside, findSetAside, isSameGame, runsSetAside } from './set-aside.ts';

export interface ListedRun extends PlayedRun {
  /** What `getRun` and a link know it by: its id, unless it is set aside. */
  address: string;
  /** Until the server has it, a link to the run works on this device alone. It never has one that is set aside. */
  standing: 'synced' | 'unsynced' | 'set-aside';
}

/** The owner's latest runs, newest first. */
export function listRuns(store: Store, owner: Owner, limit: number): Promise<ListedRun[]> {
  return read(store, async (tx) => {
    const page: ListedRun[] = [];
    const byTime = tx.objectStore('runs').index('playedAt');
    for await (const { value } of byTime.iterate(ownedBy(owner), 'prev')) {
      const { run, playedAt, generation } = value;
      page.push({
        run,
        playedAt,
        address: run.id,
        standing: generation === undefined ? 'unsynced' : 'synced',
      });
      if (page.length === limit) break;
    }
    for (const { run, playedAt } of await runsSetAside(tx, owner)) {
      page.push({ run, playedAt, address: addressOfSetAside(run), standing: 'set-aside' });
    }
    return page.toSorted((a, b) => Date.parse(b.playedAt) - Date.parse(a.playedAt)).slice(0, limit);
  });
}

/** A run that was played on this device or synced to it, by the owner or by the guest. */
export function findOwnRun(store: Store, owner: Owner, address: string): Promise<Run | undefined> {
  return read(store, async (tx) => {
    const runs = tx.objectStore('runs');
    const own = (await runs.get([owner, address])) ?? (await runs.get([GUEST, address]));
    return own?.run ?? findSetAside(tx, owner, address);
  });
}

/** It differs from the run's id only if the run is set aside. */
export async function addressOfRun(store: Store, owner: Owner, run: Run): Promise<string> {
  const address = addressOfSetAside(run);
  const aside = await read(store, (tx) => findSetAside(tx, owner, address));
  return aside && isSameGame(aside, run) ? address : run.id;
}

/** `username` is its player's, on a run that was fetched. */
export type FoundRun = Run & { username?: string };

/** Anybody's run. Runs never change, so one that has been fetched is not waited for again. */
export async function getRun(store: Store, owner: Owner, id: string): Promise<FoundRun> {
  // Where storage is blocked nothing is kept, and the network still answers.
  const own = await findOwnRun(store, owner, id).catch(() => undefined);
  if (own) return own;
  const copy =
    (await getCopy(store, owner, 'GET /runs/:id', { id }).catch(() => undefined)) ??
    (await fetchCopy(store, owner, 'GET /runs/:id', { id }));
  return copy.value;
}

/** Like `getRun`, once the server has been asked about another player's run: it or its player may have gone. */
export async function recheckRun(store: Store, owner: Owner, id: string): Promise<FoundRun> {
  await fetchCopy(store, owner, 'GET /runs/:id', { id }).catch(async ({ code, reason }: ApiError) => {
    if (code !== 'not_found') return;
    await writeQuietly(store, (tx) =>
      reason === 'run_removed'
        ? tx.objectStore('copies').delete([owner, pathOfRun(id)])
        : forgetPlayerOfRun(tx, owner, id),
    );
  });
  return getRun(store, owner, id);
}
