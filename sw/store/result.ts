// What a challenge has come to, and how sure that is. Every screen takes it from here.
import { pointsMoved, winnerOfAttempt } from '../../shared/challenges/stakes.ts';
import { DELETED_NAME } from '../../shared/protocol/names.ts';
import type { Challenge } from '../../shared/protocol/objects.ts';
import type { Play } from './attempts.ts';
import { type Cause, causeOfCancelling, causeOfMissing } from './causes.ts';

/** A challenge as the server last told it, with what this device alone knows. */
export interface KnownChallenge extends Challenge, Play {
  /** It was sent, accepted, declined or cancelled here, and the server has yet to answer. */
  pending?: true;
}

export type ResultKind =
  | 'open'
  /** The only kind in which the attempt may be played. */
  | 'accepted'
  | 'won'
  | 'lost'
  /** The attempt is over, and will not count unless it is sent. */
  | 'unsent'
  /** The attempt is over and on its way, but by this device's clock the deadline has passed. */
  | 'late'
  /** Cancelled here, while its link still works. */
  | 'cancelling'
  | 'declined'
  | 'expired'
  | 'cancelled';

export interface Result {
  kind: ResultKind;
  /** False while the server may yet say otherwise. */
  isConfirmed: boolean;
  /** What it does to the player's points. */
  points: number;
  cause?: Cause;
  /** What the receiver should hear before accepting or playing. */
  warning?: 'overdue' | 'begun-elsewhere';
}

export function resultOf(challenge: KnownChallenge, me: string, now: number): Result {
  const { state, pending, attempt, setAside, code } = challenge;
  const plain = { isConfirmed: !pending, points: 0 };
  switch (state) {
    case 'open':
    case 'accepted':
      if (attempt || setAside) return foresee(challenge, now);
      return { ...plain, kind: state, warning: warningOf(challenge, now) };
    case 'settled': {
      const points = pointsMoved(challenge, me);
      return { ...plain, kind: points > 0 ? 'won' : 'lost', points, cause: causeOfSettling(challenge) };
    }
    case 'declined':
      return { ...plain, kind: state, cause: attempt && 'elsewhere' };
    case 'expired':
      return { ...plain, kind: state, cause: causeOfMissing(challenge) };
    case 'cancelled':
      if (pending && code) return { ...plain, kind: 'cancelling' };
      return { ...plain, kind: state, cause: causeOfCancelling(challenge) };
  }
}

/** The attempt is over, and as far as this device has heard the challenge is live. */
function foresee(challenge: KnownChallenge, now: number): Result {
  const { attempt, stake } = challenge;
  const unsure = { isConfirmed: false, points: 0 };
  if (!attempt) return { ...unsure, kind: 'unsent', cause: 'elsewhere' };
  if (attempt.isUnsent) return { ...unsure, kind: 'unsent' };
  if (isOverdue(challenge, now)) return { ...unsure, kind: 'late' };
  return winnerOfAttempt(stake, attempt.score) === 'receiver'
    ? { ...unsure, kind: 'won', points: stake, cause: 'attempt' }
    : { ...unsure, kind: 'lost', points: -stake, cause: 'attempt' };
}

function warningOf(challenge: KnownChallenge, now: number): Result['warning'] {
  if (!challenge.attemptId) return undefined;
  if (isOverdue(challenge, now)) return 'overdue';
  return challenge.isBegunElsewhere ? 'begun-elsewhere' : undefined;
}

function causeOfSettling(challenge: KnownChallenge): Cause {
  const { settledBy, attempt, attemptScore, setAside, to, closedAt = '', deadline } = challenge;
  if (settledBy === 'attempt') {
    return setAside || (attempt && attempt.score !== attemptScore) ? 'elsewhere' : 'attempt';
  }
  if (to === DELETED_NAME && Date.parse(closedAt) < Date.parse(deadline)) return 'account-deleted';
  return causeOfMissing(challenge) ?? 'forfeit';
}

const isOverdue = ({ deadline }: Challenge, now: number): boolean => now >= Date.parse(deadline);
