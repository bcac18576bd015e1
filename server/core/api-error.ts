import type { ErrorCode } from '../../shared/protocol/errors.ts';

/** Fails a whole request. The message is shown to the player, so it never repeats unchecked input. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly retryAfterSeconds?: number;

  constructor(code: ErrorCode, message: string, retryAfterSeconds?: number) {
    super(message);
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

export function rateLimited(reason: string, waitMs: number): ApiError {
  const seconds = Math.max(1, Math.ceil(waitMs / 1000));
  const wait = seconds > 60 ? `${Math.ceil(seconds / 60)} minutes` : 'a minute';
  return new ApiError('rate_limited', `${reason} Try again in ${wait}.`, seconds);
}

export function signedOut(): ApiError {
  return new ApiError('unauthenticated', 'Sign in first.');
}
