// A new recovery code is held in this page's memory alone, until the player has put it somewhere.
import { request } from '../../../sw/store/api.ts';
import { getLogin } from '../../../sw/store/login.ts';
import { underOneId } from '../../../sw/store/repeats.ts';
import { currentOwner, store } from './page-store.ts';
import { getSnapshot, publish } from './snapshot.ts';

let fresh: { accountId: string; code?: string } | undefined;

/** Whether this page has shown the account a code. */
export const wasGivenCode = (): boolean =>
  fresh !== undefined && fresh.accountId === getSnapshot().account?.id;

/** The code that the account has just been given, until it is put away. */
export const freshRecoveryCode = (): string | undefined => (wasGivenCode() ? fresh?.code : undefined);

export function holdRecoveryCode(accountId: string, code: string | undefined): void {
  fresh = { accountId, code };
  publish({});
}

export function forgetRecoveryCode(): void {
  fresh = undefined;
}

export async function renewRecoveryCode(password: string): Promise<void> {
  const accountId = await currentOwner();
  const { recoveryCode } = await underOneId(store, 'recovery-code', (requestId) =>
    request(store, 'POST /auth/recovery-code', { body: { password, requestId } }),
  );
  holdRecoveryCode(accountId, recoveryCode);
}

/** If the server does not hear of it, the only harm is the offer of another code. */
export function markRecoveryCodeKept(): Promise<void> {
  return request(store, 'POST /auth/recovery-code/kept').catch(() => {});
}

/** Whether a request of this device's may have replaced the code, and never brought the new one. */
export async function mayHaveMissedCode(): Promise<boolean> {
  const { requestIds: ids = {} } = await getLogin(store);
  return Boolean(ids.register ?? ids.recover ?? ids['recovery-code']);
}
