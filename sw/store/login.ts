// Who is playing on this device. Signing in or out only changes whose records are shown and sent.
import type { User } from '../../shared/protocol/objects.ts';
import { type ApiError, request } from './api.ts';
import { read, type Reading, type Store, write } from './database.ts';
import { GUEST, type Owner, type Login } from './schema.ts';

export async function loginIn(tx: Reading): Promise<Login> {
  const login = await tx.objectStore('session').get('current');
  return login ?? { account: null, connection: 'online', owesLogout: false };
}

export const getLogin = (store: Store): Promise<Login> => read(store, loginIn);

export const ownerOf = ({ account }: Pick<Login, 'account'>): Owner => account?.id ?? GUEST;

/** A game that was under way when its account was deleted goes on as the guest's. */
export async function heirOf(tx: Reading, owner: Owner): Promise<Owner> {
  return (await loginIn(tx)).deletedId === owner ? GUEST : owner;
}

export function enterAccount(store: Store, { id, username }: User): Promise<void> {
  return write(store, async (tx) => {
    const account = { id, username };
    await tx.objectStore('accounts').put(account);
    // A registration whose reply was cut short may have left its cookie, and be tried again all the same.
    const { requestIds } = await loginIn(tx);
    await tx
      .objectStore('session')
      .put({ account, connection: 'online', owesLogout: false, requestIds }, 'current');
  });
}

/** Works offline, and keeps the account's records. The next sync ends the login on the server. */
export function leaveAccount(store: Store): Promise<void> {
  return write(store, async (tx) => {
    const { connection } = await loginIn(tx);
    const next = connection === 'signed-out' ? 'online' : connection;
    await tx.objectStore('session').put({ account: null, connection: next, owesLogout: true }, 'current');
  });
}

/** Records what a request made for `owner` found out, unless somebody else has signed in since. */
export function updateLogin(store: Store, owner: Owner, changes: Partial<Login>): Promise<void> {
  return write(store, async (tx) => {
    const login = await loginIn(tx);
    if (ownerOf(login) === owner) await tx.objectStore('session').put({ ...login, ...changes }, 'current');
  });
}

/** Puts a guest's cookie in step with the device. Resolves to the account, if the cookie proves to have one. */
export async function reconcileLogin(store: Store, { owesLogout }: Login): Promise<User | null> {
  if (owesLogout) {
    await request(store, 'POST /auth/logout').catch((error: ApiError) => {
      if (error.code !== 'unauthenticated') throw error;
    });
    await updateLogin(store, GUEST, { owesLogout: false });
    return null;
  }
  // An app installed on iOS inherits Safari's cookie, and none of its storage.
  const { user } = await request(store, 'GET /auth/session');
  if (user) await enterAccount(store, user);
  return user;
}
