import { isLive } from '../../shared/challenges/states.ts';
import type { Write } from '../core/services.ts';
import { timetableOf } from '../deadlines/timetable.ts';
import { closeChallenge, settleChallenge } from './outcomes.ts';
import { type ChallengeRow, findChallenge, freshDeadline, lockChallenge, saveChallenge } from './store.ts';

export const CHALLENGE_TIMETABLE = timetableOf({
  table: 'challenges',
  freshDeadline,
  lock: async (trx, id) => lockChallenge(trx, (await findChallenge(trx, 'id', id))!),
  save: saveChallenge,
  remind,
  closeIfOverdue,
});

/** Whoever acts on a locked challenge calls this first, so the clock decides and not the timer's luck. */
export async function closeIfOverdue(write: Write, challenge: ChallengeRow): Promise<ChallengeRow> {
  if (!isLive(challenge.state) || write.now < challenge.deadline) return challenge;
  if (challenge.state === 'accepted') return settleChallenge(write, challenge, 'forfeit');
  return closeChallenge(write, challenge, 'expired');
}

/** It goes to whoever can still act: the receiver, or the sender of an invitation that nobody claimed. */
function remind(write: Write, challenge: ChallengeRow): Promise<ChallengeRow> {
  const role = challenge.receiver_id === null ? 'sender' : 'receiver';
  return saveChallenge(write, challenge, { [role]: 'reminder' });
}
