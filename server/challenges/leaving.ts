// What a deleted account does to challenges. The caller holds the locks of their players.
import { isLive } from '../../shared/challenges/states.ts';
import type { Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';
import { stillHere } from '../players/players.ts';
import { closeIfOverdue } from './deadlines.ts';
import { closeChallenge, settleChallenge } from './outcomes.ts';
import { type ChallengeRow, findChallenges } from './store.ts';

/** Ends those that are live. */
export async function abandonChallenges(write: Write, playerId: string, ids: string[]): Promise<void> {
  const challenges = await findChallenges(write.trx, ids);
  const present = await stillHere(
    write.trx,
    challenges.flatMap((challenge) => opponentIn(challenge, playerId) ?? []),
  );
  for (const challenge of challenges) {
    const opponentId = opponentIn(challenge, playerId);
    if (isLive(challenge.state)) await abandon(write, await closeIfOverdue(write, challenge), playerId);
    else if (opponentId && present.includes(opponentId) && challenge.cancel_reason !== 'account_deleted') {
      // It is sent again, for the opponent's devices to forget the name.
      await appendChange(write, opponentId, { challenges: challenge.id });
    }
  }
}

async function abandon(write: Write, challenge: ChallengeRow, playerId: string): Promise<void> {
  if (challenge.state === 'accepted' && challenge.receiver_id === playerId) {
    await settleChallenge(write, challenge, 'forfeit');
  } else if (isLive(challenge.state)) {
    await closeChallenge(write, { ...challenge, cancel_reason: 'account_deleted' }, 'cancelled');
  }
}

export function opponentIn(
  { sender_id, receiver_id }: Pick<ChallengeRow, 'sender_id' | 'receiver_id'>,
  playerId: string,
): string | null {
  return sender_id === playerId ? receiver_id : sender_id;
}
