// Claiming an invitation needs the server, so it cannot wait in the outbox: it has no challenge's id yet.
import type { ApiError } from '../../../sw/store/api.ts';
import { prefer, preferences } from '../base/preferences.ts';
import { api } from './reading.ts';
import { getSnapshot, publish, subscribe } from './snapshot.ts';
import { syncNow } from './triggers.ts';

const RETRY_MS = 5000;
/** Answers that another try would not change. */
const REFUSALS = ['not_found', 'forbidden'];

let retryTimer: number | undefined;

/** Resolves to the challenge's id, after a sync to fetch it. Fails with an `ApiError`. */
export async function claim(code: string): Promise<string> {
  const { challenge } = await api('POST /invites/:code/claim', { code });
  forgetClaim(code);
  await syncNow();
  return challenge.id;
}

/** The code that this account has asked to claim, and does not have yet. */
export function pendingClaim(): string | undefined {
  const asked = preferences().pendingClaim;
  return asked && asked.accountId === getSnapshot().account?.id ? asked.code : undefined;
}

/** Like `claim`, but a first try that fails resolves to nothing, and more follow, at later launches too. */
export function claimSoon(code: string): Promise<string | undefined> {
  const { account } = getSnapshot();
  prefer({ pendingClaim: account && { accountId: account.id, code } });
  return tryPendingClaim();
}

/** For a claim that is made, or whose refusal the player has seen. */
export function forgetClaim(code: string): void {
  if (pendingClaim() !== code) return;
  prefer({ pendingClaim: null });
  publish({});
}

/** Takes up a pending claim at launch, and whenever its account comes back. */
export function keepClaiming(): void {
  let accountId: string | undefined;
  const check = (): void => {
    const { account } = getSnapshot();
    if (account?.id === accountId) return;
    accountId = account?.id;
    void tryPendingClaim();
  };
  subscribe(check);
  check();
}

async function tryPendingClaim(): Promise<string | undefined> {
  const code = pendingClaim();
  try {
    return code && (await claim(code));
  } catch (error) {
    const { code: reason, retryAfterMs } = error as ApiError;
    clearTimeout(retryTimer);
    if (!REFUSALS.includes(reason))
      retryTimer = setTimeout(() => void tryPendingClaim(), Math.max(RETRY_MS, retryAfterMs));
    return undefined;
  }
}
