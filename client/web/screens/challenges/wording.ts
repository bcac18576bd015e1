// How a challenge reads to one of its two players.
import { isLive } from '../../../../shared/challenges/states.ts';
import type { Challenge } from '../../../../shared/protocol/objects.ts';
import { fromNow } from '../../../../shared/words/dates.ts';
import { CHALLENGE, CHALLENGE_STATES } from '../../../../shared/words/en/challenge.ts';
import { say } from '../../../../shared/words/say.ts';

export function headline({ from, to }: Challenge, me: string): string {
  if (from !== me) return say(CHALLENGE.from, { name: from });
  return to === null ? say(CHALLENGE.invitation) : say(CHALLENGE.to, { name: to });
}

/** Its state, or for a settled challenge how it went. */
export function outcome({ state, winner }: Challenge, me: string): keyof typeof CHALLENGE_STATES {
  if (state !== 'settled') return state;
  return winner === me ? 'won' : 'lost';
}

export const stateName = (challenge: Challenge, me: string): string =>
  say(CHALLENGE_STATES[outcome(challenge, me)]);

/** How a settled challenge went, and for how much. */
export const result = ({ winner, stake }: Challenge, me: string): string =>
  say(winner === me ? CHALLENGE.youWon : CHALLENGE.youLost, { count: stake });

/** What is happening, or why it ended as it did. Empty where the state says it all. */
export function explanation(challenge: Challenge, me: string): string {
  const { state, to, deadline, settledBy, attemptScore: score = 0, cancelReason } = challenge;
  const isReceiver = to === me;
  if (isLive(state)) return say(CHALLENGE.deadline, { when: fromNow(deadline) });
  if (settledBy === 'attempt') return say(isReceiver ? CHALLENGE.youScored : CHALLENGE.theyScored, { score });
  if (settledBy === 'forfeit') return say(isReceiver ? CHALLENGE.youForfeited : CHALLENGE.theyForfeited);
  if (cancelReason === 'account_deleted') return say(CHALLENGE.accountDeleted);
  return state === 'expired' ? say(CHALLENGE.unanswered) : '';
}
