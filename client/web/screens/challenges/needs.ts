// Whatever waits for the player has its buttons in Notifications, and is only recorded in Challenges.
import type { ChallengeView, DuelView } from '../../device/device.ts';

export const challengeNeedsPlayer = ({ attemptId, result }: ChallengeView): boolean =>
  attemptId !== undefined && ['open', 'accepted', 'unsent'].includes(result.kind);

export const duelNeedsPlayer = ({ result }: DuelView): boolean =>
  ['open', 'to-play', 'unsent', 'refused'].includes(result.kind);
