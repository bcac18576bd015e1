import type { RejectionCode } from '../../../../shared/protocol/errors.ts';
import type { Reason } from '../../../../shared/words/reasons.ts';
import type { OutboxItem } from '../../device/device.ts';

/** `rename` offers the challenge to another player, or to the name put right. */
export type Remedy = 'retry' | 'rename' | 'none';

const REMEDIES: Record<RejectionCode | 'too_large', Remedy> = {
  too_large: 'retry',
  // Trying again sends the run first.
  unknown_run: 'retry',
  unknown_player: 'rename',
  self_challenge: 'rename',
  already_sent: 'rename',
  blocked: 'rename',
  invalid_mutation: 'none',
  invalid_run: 'none',
  score_mismatch: 'none',
  id_taken: 'none',
  attempt_mismatch: 'none',
  unknown_challenge: 'none',
  not_allowed: 'none',
  zero_stake: 'none',
  stake_mismatch: 'none',
  challenge_closed: 'none',
  unknown_league: 'none',
};

/** These are `not_allowed` only until the receiver answers a challenge, and somebody else may have room. */
const NO_ROOM: Reason[] = ['send_full_pair', 'send_full_receiver'];

/** What could still get a refused change through. Nothing is promised for a code from a newer server. */
export const remedyFor = ({ problem }: OutboxItem): Remedy =>
  NO_ROOM.some((reason) => reason === problem?.reason)
    ? 'rename'
    : (REMEDIES[problem?.code as RejectionCode] ?? 'none');
