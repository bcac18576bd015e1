import type { ErrorCode } from '../../shared/protocol/errors.ts';
import type { WAIT_REASONS } from '../../shared/words/en/reasons.ts';
import { because, type Explanation, type Why } from '../../shared/words/reasons.ts';
import { MINUTE_MS, SECOND_MS } from '../base/time.ts';

export type WaitReason = keyof typeof WAIT_REASONS;

/** Fails a whole request. The player is shown the reason, so its parameters never repeat unchecked input. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly explanation: Explanation;
  retryAfterSeconds?: number;

  constructor(code: ErrorCode, ...why: Why | [Required<Explanation>]) {
    const explanation = typeof why[0] === 'object' ? why[0] : because(...(why as Why));
    super(explanation.message);
    this.code = code;
    this.explanation = explanation;
  }
}

export function rateLimited(reason: WaitReason, waitMs: number): ApiError {
  const waitIn = (unitMs: number): number => Math.max(1, Math.ceil(waitMs / unitMs));
  const error = new ApiError('rate_limited', reason, { count: waitIn(MINUTE_MS) });
  error.retryAfterSeconds = waitIn(SECOND_MS);
  return error;
}

export function signedOut(): ApiError {
  return new ApiError('unauthenticated', 'signed_out');
}

/** About the host's own tools. They are in English, so this is not in the catalogue that players download. */
export function hostRefusal(code: ErrorCode, message: string): ApiError {
  return new ApiError(code, { message, reason: 'host_action_refused', params: {} });
}
