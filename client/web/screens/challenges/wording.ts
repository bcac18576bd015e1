// How a challenge reads to one of its two players.
import { isLive } from '../../../../shared/challenges/states.ts';
import type { Challenge } from '../../../../shared/protocol/objects.ts';
import { fromNow } from '../../ui/format.ts';

export function headline({ from, to }: Challenge, me: string): string {
  if (from !== me) return `From ${from}`;
  return to === null ? 'Invitation' : `To ${to}`;
}

/** Its state, or for a settled challenge how it went. */
export function outcome({ state, winner }: Challenge, me: string): string {
  if (state !== 'settled') return state;
  return winner === me ? 'won' : 'lost';
}

export const stateName = (challenge: Challenge, me: string): string =>
  challenge.state === 'settled' ? `settled, ${outcome(challenge, me)}` : challenge.state;

/** What is happening, or why it ended as it did. Empty where the state says it all. */
export function explanation(challenge: Challenge, me: string): string {
  const { state, to, deadline, settledBy, attemptScore, cancelReason } = challenge;
  const receiver = to === me ? 'You' : 'They';
  if (isLive(state)) return `Deadline ${fromNow(deadline)}.`;
  if (settledBy === 'attempt') return `${receiver} scored ${attemptScore}.`;
  if (settledBy === 'forfeit') return `${receiver} never played it: a forfeit.`;
  if (cancelReason === 'account_deleted') return 'The other player deleted their account.';
  return state === 'expired' ? 'Nobody answered in time.' : '';
}
