// An account that is deleted, here or on another device, is cleared from this one. Only the server's word on
// that very id counts: a login that has expired, been disabled or been lost in a restore clears nothing.
import { isSameName } from '../../shared/protocol/names.ts';
import { erase } from './accounts.ts';
import { type ApiError, request } from './api.ts';
import { read, type Store, write } from './database.ts';
import { loginIn, ownerOf } from './login.ts';
import type { Owner } from './schema.ts';

/** Deletes the account on the server, and then on the device. A repeat, after a lost reply, finds it done. */
export async function deleteAccount(store: Store, id: Owner, password: string): Promise<void> {
  try {
    await request(store, 'DELETE /me', { body: { password } });
  } catch (error) {
    const mayBeGone = ['unauthenticated', 'bad_credentials'].includes((error as ApiError).code);
    if (!mayBeGone || !(await isDeleted(store, id))) throw error;
  }
  await clear(store, id);
}

/** Says whether it was. It fails if the server cannot be asked. */
export async function clearIfDeleted(store: Store, id: Owner): Promise<boolean> {
  const isGone = await isDeleted(store, id);
  if (isGone) await clear(store, id);
  return isGone;
}

/** For an account that the player had signed out of. A restore may have left several of one name. */
export async function clearDeletedNamed(store: Store, username: string): Promise<void> {
  for (const known of await read(store, (tx) => tx.objectStore('accounts').getAll())) {
    if (isSameName(known.username, username)) await clearIfDeleted(store, known.id);
  }
}

async function isDeleted(store: Store, id: Owner): Promise<boolean> {
  try {
    return (await request(store, 'GET /accounts/:id', { id })).deleted === true;
  } catch (error) {
    // The first release's server cannot say.
    if ((error as ApiError).code === 'not_found') return false;
    throw error;
  }
}

function clear(store: Store, id: Owner): Promise<void> {
  return write(store, async (tx) => {
    await erase(tx, id);
    if (ownerOf(await loginIn(tx)) !== id) return;
    const login = { account: null, connection: 'online', owesLogout: true, deletedId: id } as const;
    await tx.objectStore('session').put(login, 'current');
  });
}
