// Records that change hands, or go for good.
import { usernameKey } from '../../shared/protocol/names.ts';
import type { User } from '../../shared/protocol/objects.ts';
import { type Reading, type Store, write, type Writing } from './database.ts';
import { addOwnRuns, append, queueRunsAhead } from './outbox.ts';
import { GUEST, ownedBy, type Owner } from './schema.ts';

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
      await erase(tx, former);

      await addOwnRuns(tx, account.id, runs);
      await queueRunsAhead(tx, account.id, runs);
      for (const game of games) await tx.objectStore('progress').put({ ...game, owner: account.id });
      for (const { mutation } of unsent) {
        if (mutation.type !== 'run.record') await append(tx, account.id, mutation);
      }
    }
  });
}

/** Erases all that the device keeps for a deleted account. */
export const forgetAccount = (store: Store, id: Owner): Promise<void> => write(store, (tx) => erase(tx, id));

async function erase(tx: Writing, owner: Owner): Promise<void> {
  await tx.objectStore('accounts').delete(owner);
  await tx.objectStore('summaries').delete(owner);
  for (const name of ['outbox', 'runs', 'challenges', 'notifications', 'progress', 'copies'] as const) {
    await tx.objectStore(name).delete(ownedBy(owner));
  }
}
