import type { User } from '../../../shared/protocol/objects.ts';
import * as accounts from '../../../sw/store/accounts.ts';
import { type ApiError, request } from '../../../sw/store/api.ts';
import * as deletion from '../../../sw/store/deletion.ts';
import { enterAccount, leaveAccount } from '../../../sw/store/login.ts';
import { underOneId } from '../../../sw/store/repeats.ts';
import { currentOwner, refresh, store } from './page-store.ts';
import { forgetRecoveryCode, holdRecoveryCode } from './recovery.ts';
import { getSnapshot } from './snapshot.ts';
import { catchUp, syncNow } from './triggers.ts';
import { stopPush } from './worker.ts';

interface Credentials {
  username: string;
  password: string;
}

/** Fails with an `ApiError`. With `keepsRuns`, the guest's runs are the account's before its first sync. */
export const register = (credentials: Credentials & { code?: string }, keepsRuns: boolean): Promise<void> =>
  logIn(keepsRuns, () =>
    underOneId(store, 'register', (requestId) =>
      request(store, 'POST /auth/register', { body: { ...credentials, requestId } }),
    ),
  );

/** Fails with an `ApiError`. Afterwards, the snapshot's `strayRuns` says whether to offer `adoptStrayRuns`. */
export async function signIn(credentials: Credentials): Promise<void> {
  try {
    await logIn(false, () => request(store, 'POST /auth/login', { body: credentials }));
  } catch (error) {
    // A private server refuses a deleted account as it does a wrong password.
    if ((error as ApiError).code === 'bad_credentials')
      await deletion.clearDeletedNamed(store, credentials.username);
    throw error;
  }
}

/** Like `signIn`, with a code that another device has shown. */
export const signInByCode = (body: { username: string; code: string }): Promise<void> =>
  logIn(false, () => request(store, 'POST /auth/link', { body }));

/** Like `signIn`, with a recovery code or the host's reset code. */
export const recover = (fields: {
  username: string;
  recoveryCode: string;
  newPassword: string;
}): Promise<void> =>
  logIn(false, () =>
    underOneId(store, 'recover', (requestId) =>
      request(store, 'POST /auth/recover', { body: { ...fields, requestId } }),
    ),
  );

async function logIn(
  keepsRuns: boolean,
  ask: () => Promise<{ user: User; recoveryCode?: string }>,
): Promise<void> {
  const before = await currentOwner();
  // Under the lock, so that the logout of the player before cannot arrive later and clear the new cookie.
  await store.lock(async () => {
    const { user, recoveryCode } = await ask();
    if (recoveryCode) holdRecoveryCode(user.id, recoveryCode);
    else forgetRecoveryCode();
    if (user.id !== before) await stopPush();
    const entering = enter(user, keepsRuns);
    void catchUp(entering);
    await entering;
  });
  await refresh();
}

async function enter(user: User, keepsRuns: boolean): Promise<void> {
  await enterAccount(store, user);
  if (keepsRuns) await accounts.adoptStrayRuns(store, user);
}

/** Works offline. What is unsynced (the snapshot's `waiting`) is kept for the account's next sign-in. */
export async function signOut(): Promise<void> {
  forgetRecoveryCode();
  await leaveAccount(store);
  await stopPush();
  await showAndSync();
}

/** Deletes the account on the server, and then all that this device keeps for it. */
export async function deleteAccount(password: string): Promise<void> {
  const owner = await currentOwner();
  // Under the lock, so that no sync's reply can arrive later and bring records back.
  await store.lock(() => deletion.deleteAccount(store, owner, password));
  await stopPush();
  await showAndSync();
}

export function changePassword(passwords: { password: string; newPassword: string }): Promise<void> {
  return underOneId(store, 'password', (requestId) =>
    request(store, 'POST /auth/password', { body: { ...passwords, requestId } }),
  );
}

/** Moves the snapshot's `strayRuns` to the account. Call it only when the player has confirmed. */
export async function adoptStrayRuns(): Promise<void> {
  const { account } = getSnapshot();
  if (account) await accounts.adoptStrayRuns(store, account);
  await showAndSync();
}

async function showAndSync(): Promise<void> {
  await refresh();
  void syncNow();
}
