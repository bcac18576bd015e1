import { isLive } from '../../shared/challenges/states.ts';
import type { Contest } from '../attempts/attempts.ts';
import { APPLIED } from '../core/verdict.ts';
import { closeIfOverdue } from './deadlines.ts';
import { settleChallenge } from './outcomes.ts';
import { findChallenge, lockChallenge } from './store.ts';

/** The receiver's attempt settles a challenge, whether or not their acceptance came first. */
export const CHALLENGE_CONTEST: Contest = {
  async enter(write, challengeId, playerId) {
    const seen = await findChallenge(write.trx, 'id', challengeId);
    const challenge = await lockChallenge(write.trx, seen!, playerId);
    return {
      isOwn: challenge.receiver_id === playerId,
      rules: challenge.rules,
      maze: challenge.maze,
      allowsRelaxed: false,
      isSealed: false,
      async played(run) {
        const { state } = await closeIfOverdue(write, challenge);
        if (!isLive(state)) return { status: 'applied', notice: 'challenge_closed' };
        await settleChallenge(write, challenge, run);
        return APPLIED;
      },
    };
  },
};
