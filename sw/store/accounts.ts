// Records that change hands, or go for good.
import { usernameKey } from '../../shared/protocol/names.ts';
import type { User } from '../../shared/protocol/objects.ts';
import { type Reading, type Store, write, type Writing } from './database.ts';
import { addOwnRuns } from './own-runs.ts';
import { append, queueRunsAhead } from './queue.ts';
import { GUEST, ownedBy, type Owner } from './schema.ts';
import { runsSetAside, setAside } from './set-aside.ts';
import { changeSummary } from './summary.ts';

/** The guest, and any account that had this name before a restore of the server lost it. */
async function formerOwnersOf(tx: Reading, account: User): Promise<Owner[]> {
  const name = usernameKey(account.username);
  const known = await tx.objectStore('accounts').getAll();
  const lost = known.filter(({ id, username }) => id !== account.id && usernameKey(username) === name);
  return [GUEST, ...lost.map(({ id }) => id)];
}

/** How many runs `adoptStrayRuns` would move, finished or not. */
export async function countStrayRuns(tx: Reading, account: User): Promise<number> {
  let count = 0;
  for (const owner of await formerOwnersOf(tx, account)) {
    for (const name of ['runs', 'progress'] as const)
      count += await tx.objectStore(name).count(ownedBy(owner));
  }
  return count;
}

/** Moves the runs of the guest and of lost accounts to this account, with whatever else they had unsent. */
export function adoptStrayRuns(store: Store, account: User): Promise<void> {
  return write(store, async (tx) => {
    for (const former of await formerOwnersOf(tx, account)) {
      const runs = await tx.objectStore('runs').getAll(ownedBy(former));
      const games = await tx.objectStore('progress').getAll(ownedBy(former));
      const unsent = await tx.objectStore('outbox').getAll(ownedBy(former));
      for (const played of await runsSetAside(tx, former)) await setAside(tx, account.id, played);
      await erase(tx, former);

      await changeSummary(tx, account.id, (summary) => addOwnRuns(tx, summary, runs));
      await queueRunsAhead(tx, account.id, runs);
      for (const game of games) await tx.objectStore('progress').put({ ...game, owner: account.id });
      for (const { mutation } of unsent) {
        if (mutation.type !== 'run.record') await append(tx, account.id, mutation);
      }
    }
  });
}

/** Erases all that the device keeps for an owner. A record's key is its owner, or starts with it. */
export async function erase(tx: Writing, owner: Owner): Promise<void> {
  for (const name of tx.objectStoreNames) {
    const records = tx.objectStore(name);
    await records.delete(Array.isArray(records.keyPath) ? ownedBy(owner) : owner);
  }
}
