// open ──accept──▶ accepted ──attempt arrives, or the deadline passes──▶ settled
//   └──▶ declined | expired | cancelled

export const CHALLENGE_STATES = ['open', 'accepted', 'settled', 'declined', 'expired', 'cancelled'] as const;
export type ChallengeState = (typeof CHALLENGE_STATES)[number];

export type Role = 'sender' | 'receiver';
export type ChallengeAction = 'accept' | 'decline' | 'cancel';

/** As much of a challenge as the rules look at. `to` is null for an invitation that nobody has claimed. */
interface Position {
  state: ChallengeState;
  to: string | null;
}

type Transition =
  | { ok: true; state: ChallengeState }
  | { ok: false; code: 'not_allowed' }
  | { ok: false; code: 'challenge_closed'; state: Exclude<ChallengeState, 'open' | 'accepted'> };

const STATE_AFTER = { accept: 'accepted', decline: 'declined', cancel: 'cancelled' } as const;

/** Whether a challenge still waits for its receiver. An attempt settles it from either such state. */
export function isLive(state: ChallengeState): boolean {
  return state === 'open' || state === 'accepted';
}

/** Where an action leads. Repeating one is allowed, and leaves the state as it is. */
export function transition({ state, to }: Position, role: Role, action: ChallengeAction): Transition {
  // A receiver may already be playing offline, so only an unclaimed invitation can be taken back.
  const isEntitled = action === 'cancel' ? role === 'sender' && to === null : role === 'receiver';
  if (!isEntitled) return { ok: false, code: 'not_allowed' };
  if (state === 'open' || state === STATE_AFTER[action]) return { ok: true, state: STATE_AFTER[action] };
  if (state === 'accepted') return { ok: false, code: 'not_allowed' };
  return { ok: false, code: 'challenge_closed', state };
}
