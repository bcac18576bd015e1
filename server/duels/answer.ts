import { type ChallengeAction, transition } from '../../shared/challenges/states.ts';
import type { Write } from '../core/services.ts';
import { APPLIED, rejected, type Verdict } from '../core/verdict.ts';
import { acceptDuel, closeDuel, closeIfOver } from './outcomes.ts';
import { lockDuel, roleOf } from './store.ts';

type Apply = (write: Write, playerId: string, mutation: { duelId: string }) => Promise<Verdict>;

export function answerDuel(action: ChallengeAction): Apply {
  return (write, playerId, { duelId }) => answer(write, playerId, duelId, action);
}

async function answer(
  write: Write,
  playerId: string,
  duelId: string,
  action: ChallengeAction,
): Promise<Verdict> {
  const locked = await lockDuel(write.trx, duelId);
  const role = locked && roleOf(locked, playerId);
  if (!role) return rejected('unknown_challenge', 'not_your_duel');
  const duel = await closeIfOver(write, locked);

  const next = transition({ state: duel.state, to: duel.receiver_id }, role, action);
  if (!next.ok) {
    return next.code === 'not_allowed'
      ? rejected(next.code, `duel_cannot_${action}`)
      : rejected(next.code, `duel_${next.state}`);
  }
  if (next.state === duel.state) return APPLIED;

  if (action === 'accept') await acceptDuel(write, duel);
  else if (action === 'decline') await closeDuel(write, duel, 'declined');
  else await closeDuel(write, { ...duel, cancel_reason: 'withdrawn' }, 'cancelled');
  return APPLIED;
}
