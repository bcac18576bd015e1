import type { DeferralCode, Notice, RejectionCode } from '../../shared/protocol/errors.ts';
import { because, type Explanation, type Why } from '../../shared/words/reasons.ts';

export interface Rejection {
  status: 'rejected';
  error: { code: RejectionCode } & Explanation;
}

/** The last word on a mutation, which its receipt keeps. */
export type Verdict = { status: 'applied'; notice?: Notice } | Rejection;

/** No verdict yet: the device keeps the mutation, and sends it again. */
export interface Deferral {
  status: 'deferred';
  error: { code: DeferralCode } & Required<Explanation>;
}

/** An answer that needs no look at the database. */
export type Refusal = Rejection | Deferral;

export const APPLIED: Verdict = { status: 'applied' };

export function rejected(code: RejectionCode, ...why: Why): Rejection {
  return { status: 'rejected', error: { code, ...because(...why) } };
}

export function deferred(code: DeferralCode, ...why: Why): Deferral {
  return { status: 'deferred', error: { code, ...because(...why) } };
}
