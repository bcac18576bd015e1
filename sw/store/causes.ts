// Why a challenge or a duel ended as it did.
import type { Challenge } from '../../shared/protocol/objects.ts';
import type { Play } from './attempts.ts';

export type Cause =
  | 'attempt'
  | 'elsewhere'
  | 'forfeit'
  | 'too-late'
  | 'never-sent'
  | 'account-deleted'
  | 'host'
  | 'voided';

const CAUSES_OF_CANCELLING = {
  withdrawn: undefined,
  account_deleted: 'account-deleted',
  host: 'host',
  voided: 'voided',
} as const;

export const causeOfCancelling = ({ cancelReason }: Pick<Challenge, 'cancelReason'>): Cause | undefined =>
  cancelReason && CAUSES_OF_CANCELLING[cancelReason];

/** Why an attempt that was played did not beat the deadline. */
export const causeOfMissing = ({ attempt }: Play): Cause | undefined =>
  attempt && (attempt.isUnsent ? 'never-sent' : 'too-late');
