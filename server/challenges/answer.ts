import { type ChallengeAction, transition } from '../../shared/challenges/states.ts';
import type { Write } from '../core/services.ts';
import { APPLIED, rejected, type Verdict } from '../core/verdict.ts';
import { closeIfOverdue } from './deadlines.ts';
import { closeChallenge } from './outcomes.ts';
import { findChallenge, freshDeadline, lockChallenge, saveChallenge } from './store.ts';

type Apply = (write: Write, playerId: string, mutation: { challengeId: string }) => Promise<Verdict>;

export function answerChallenge(action: ChallengeAction): Apply {
  return (write, playerId, { challengeId }) => answer(write, playerId, challengeId, action);
}

async function answer(
  write: Write,
  playerId: string,
  challengeId: string,
  action: ChallengeAction,
): Promise<Verdict> {
  const seen = await findChallenge(write.trx, 'id', challengeId);
  if (!seen || (seen.sender_id !== playerId && seen.receiver_id !== playerId)) {
    return rejected('unknown_challenge', 'not_your_challenge');
  }
  const challenge = await closeIfOverdue(write, await lockChallenge(write.trx, seen));
  const { state, sender_id, receiver_id } = challenge;

  const next = transition({ state, to: receiver_id }, sender_id === playerId ? 'sender' : 'receiver', action);
  if (!next.ok) {
    return next.code === 'not_allowed'
      ? rejected(next.code, `cannot_${action}`)
      : rejected(next.code, `challenge_${next.state}`);
  }
  if (next.state === state) return APPLIED;

  if (action === 'accept') {
    await saveChallenge(
      write,
      { ...challenge, state: 'accepted', ...freshDeadline(write.now) },
      { sender: 'accepted' },
    );
  } else if (action === 'decline') {
    await closeChallenge(write, challenge, 'declined');
  } else {
    await closeChallenge(write, { ...challenge, cancel_reason: 'withdrawn' }, 'cancelled');
  }
  return APPLIED;
}
