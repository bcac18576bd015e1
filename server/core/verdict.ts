import type { DeferralCode, RejectionCode } from '../../shared/protocol/errors.ts';

/** The last word on a mutation, which its receipt keeps. */
export type Verdict =
  | { status: 'applied'; notice?: 'challenge_closed' }
  | { status: 'rejected'; error: { code: RejectionCode; message: string } };

/** No verdict yet: the device keeps the mutation, and sends it again. */
export interface Deferral {
  status: 'deferred';
  error: { code: DeferralCode; message: string };
}

export const APPLIED: Verdict = { status: 'applied' };

export function rejected(code: RejectionCode, message: string): Verdict {
  return { status: 'rejected', error: { code, message } };
}

export function deferred(code: DeferralCode, message: string): Deferral {
  return { status: 'deferred', error: { code, message } };
}
