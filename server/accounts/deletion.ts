import { isLive } from '../../shared/challenges/states.ts';
import { closeIfOverdue } from '../challenges/deadlines.ts';
import { closeChallenge, settleChallenge } from '../challenges/outcomes.ts';
import { type ChallengeRow, findChallenges } from '../challenges/store.ts';
import { lockPlayers } from '../database/locks.ts';
import type { Write } from '../core/services.ts';
import { appendChange, idsInFeed } from '../feed/feed.ts';
import { endLogins } from '../logins/logins.ts';

/** Erases all but the name, which stays taken, and the ledger, which must still sum to zero. */
export async function deleteAccount(write: Write, playerId: string): Promise<void> {
  const { trx } = write;
  const challenges = [];
  for await (const ids of idsInFeed(trx, playerId, 'challenges'))
    challenges.push(...(await findChallenges(trx, ids)));
  const blockers = await trx
    .selectFrom('blocks')
    .select('player_id')
    .where('blocked_id', '=', playerId)
    .execute();
  const opponentIn = ({ sender_id, receiver_id }: ChallengeRow): string | null =>
    sender_id === playerId ? receiver_id : sender_id;
  await lockPlayers(trx, [...challenges.map(opponentIn), ...blockers.map((block) => block.player_id)]);

  for (const challenge of challenges) {
    await abandon(write, await closeIfOverdue(write, challenge), playerId);
    // Every challenge is sent again, for the opponent's devices to forget the name.
    const opponentId = opponentIn(challenge);
    if (opponentId) await appendChange(write, opponentId, { challenges: challenge.id });
  }
  for (const blocker of blockers) await appendChange(write, blocker.player_id);
  await erase(write, playerId);
}

async function abandon(write: Write, challenge: ChallengeRow, playerId: string): Promise<void> {
  if (challenge.state === 'accepted' && challenge.receiver_id === playerId) {
    await settleChallenge(write, challenge, 'forfeit');
  } else if (isLive(challenge.state)) {
    await closeChallenge(write, { ...challenge, cancel_reason: 'account_deleted' }, 'cancelled');
  }
}

async function erase(write: Write, playerId: string): Promise<void> {
  const { trx } = write;
  await endLogins(write, playerId);
  for await (const ids of idsInFeed(trx, playerId, 'runs')) {
    if (ids.length > 0) await trx.deleteFrom('runs').where('id', 'in', ids).execute();
  }
  await trx.deleteFrom('blocks').where('blocked_id', '=', playerId).execute();
  for (const table of ['bests', 'blocks', 'notifications', 'receipts', 'changes'] as const) {
    await trx.deleteFrom(table).where('player_id', '=', playerId).execute();
  }
  await trx
    .updateTable('players')
    .set({ status: 'deleted', password_hash: null })
    .where('id', '=', playerId)
    .execute();
}
