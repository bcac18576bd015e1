/** Why a whole request failed, and the HTTP status that goes with it. */
export const ERROR_STATUSES = {
  invalid_request: 400,
  unauthenticated: 401,
  bad_credentials: 401,
  forbidden: 403,
  registration_closed: 403,
  not_found: 404,
  username_taken: 409,
  wrong_account: 409,
  too_large: 413,
  json_required: 415,
  rate_limited: 429,
  internal_error: 500,
  unavailable: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUSES;

/** Why one mutation was refused for good. */
export const REJECTION_CODES = [
  'invalid_mutation',
  'invalid_run',
  'score_mismatch',
  'id_taken',
  'attempt_mismatch',
  'unknown_run',
  'unknown_player',
  'unknown_challenge',
  'not_allowed',
  'self_challenge',
  'zero_stake',
  'stake_mismatch',
  'already_sent',
  'blocked',
  'challenge_closed',
  'unknown_league',
] as const;
export type RejectionCode = (typeof REJECTION_CODES)[number];

/** Why an attempt that was kept does not count. */
export const NOTICES = ['challenge_closed', 'round_closed', 'left_league'] as const;
export type Notice = (typeof NOTICES)[number];

/** Why one mutation must be sent again later. */
export const DEFERRAL_CODES = ['unknown_type', 'unknown_version', 'held_back', 'internal_error'] as const;
export type DeferralCode = (typeof DEFERRAL_CODES)[number];
