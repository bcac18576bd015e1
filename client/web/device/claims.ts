import { createErrand } from './errand.ts';
import { api } from './reading.ts';
import { syncNow } from './triggers.ts';

/** Each resolves to the challenge's id, after a sync to fetch it. */
const claims = createErrand('pendingClaim', async (code) => {
  const { challenge } = await api('POST /invites/:code/claim', { code });
  claims.forget(code);
  await syncNow();
  return challenge.id;
});

export const { now: claim, pending: pendingClaim, forget: forgetClaim, keepTrying: keepClaiming } = claims;

/** It never fails: a refusal is for the invitation's page to show. */
export const claimSoon = (code: string): Promise<string | undefined> =>
  claims.insist(code).catch(() => undefined);
