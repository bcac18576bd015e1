import { isLive, type Role } from '../../shared/challenges/states.ts';
import { isSealed, otherRole } from '../../shared/duels/states.ts';
import type { Contest } from '../attempts/attempts.ts';
import type { Write } from '../core/services.ts';
import { APPLIED, type Verdict } from '../core/verdict.ts';
import { acceptDuel, closeIfOver, outcomeSoFar, settleDuel } from './outcomes.ts';
import { type DuelRow, lockDuel, saveDuel } from './store.ts';

export const DUEL_CONTEST: Contest = {
  async enter(write, duelId, playerId, runId) {
    const duel = await closeIfOver(write, (await lockDuel(write.trx, duelId, playerId))!);
    const role = runId === duel.sender_attempt_id ? 'sender' : 'receiver';
    return {
      isOwn: duel[`${role}_id`] === playerId,
      rules: duel.rules,
      maze: duel.maze,
      allowsRelaxed: duel.relaxed === 1,
      isSealed: isSealed(duel.state, role),
      played: ({ score }) => countAttempt(write, duel, role, score),
    };
  },
};

/** To play is to accept, so a receiver cannot send an attempt and decline as well. */
async function countAttempt(write: Write, before: DuelRow, role: Role, score: number): Promise<Verdict> {
  if (!isLive(before.state)) return { status: 'applied', notice: 'challenge_closed' };
  const duel = { ...before, [`${role}_score`]: score };
  const other = otherRole(role);
  if (duel[`${other}_score`] !== null) await settleDuel(write, duel, outcomeSoFar(duel)!, 'attempts');
  else if (role === 'receiver' && duel.state === 'open') await acceptDuel(write, duel);
  else await saveDuel(write, duel, isSealed(duel.state, role) ? { [other]: 'nothing' } : {});
  return APPLIED;
}
