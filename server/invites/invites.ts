import type { Challenge, Invite } from '../../shared/protocol/objects.ts';
import { drawAttempt } from '../attempts/attempts.ts';
import { type ChallengeRow, findChallenge, lockChallenge, saveChallenge } from '../challenges/store.ts';
import { viewChallenges } from '../challenges/view.ts';
import type { Db } from '../database/database.ts';
import { ApiError, signedOut } from '../core/api-error.ts';
import { areAtOdds } from '../challenges/blocks.ts';
import { findCrowding } from '../challenges/crowding.ts';
import { isActive } from '../players/players.ts';
import { type Services, transact } from '../core/services.ts';
import { guessCode, noSuchCode, type Visitor } from './guesses.ts';

/** Unknown and unavailable codes get the same answer, so that a block cannot be told from a used link. */
export async function viewInvite(services: Services, visitor: Visitor, typedCode: string): Promise<Invite> {
  const { db } = services.database;
  const challenge = await findInvitation(services, visitor, typedCode);
  if (!(await isOnOffer(db, challenge, services.now(), visitor.playerId))) throw noSuchCode();
  const [{ from, stake, rules, maze, runId }] = await viewChallenges(db, challenge.sender_id, [challenge.id]);
  return { from, stake, rules, maze, runId };
}

/** Makes the visitor the receiver, who has yet to accept. A claim can be repeated. */
export async function claimInvite(
  services: Services,
  visitor: Visitor & { playerId: string },
  typedCode: string,
): Promise<Challenge> {
  const { playerId } = visitor;
  const { id } = await findInvitation(services, visitor, typedCode);
  return transact(services, async (write) => {
    const { trx, now } = write;
    const challenge = await lockChallenge(trx, (await findChallenge(trx, 'id', id))!, playerId);
    if (!(await isOnOffer(trx, challenge, now, playerId))) throw noSuchCode();
    if (challenge.sender_id === playerId) throw new ApiError('forbidden', 'own_invitation');
    if (challenge.receiver_id === null) {
      if (!(await isActive(trx, playerId))) throw signedOut();
      if (await hasReceived(trx, playerId, challenge.run_id)) throw new ApiError('not_found', 'run_received');
      const crowding = await findCrowding(write, challenge.sender_id, playerId);
      if (crowding) throw new ApiError('forbidden', `claim_full_${crowding.limit}`, { max: crowding.max });
      const attempt_id = await drawAttempt(write, 'challenge', id);
      const claimed = { ...challenge, receiver_id: playerId, attempt_id };
      await saveChallenge(write, claimed, { receiver: 'received' });
    }
    return (await viewChallenges(trx, playerId, [id]))[0];
  });
}

function findInvitation(services: Services, visitor: Visitor, typedCode: string): Promise<ChallengeRow> {
  return guessCode(services, visitor, typedCode, (code) => findChallenge(services.database.db, 'code', code));
}

/** As much of a challenge or a duel as its link depends on. */
type Offer = Pick<ChallengeRow, 'sender_id' | 'receiver_id' | 'state' | 'deadline'>;

export async function isOnOffer(db: Db, offer: Offer, now: number, playerId?: string): Promise<boolean> {
  const { sender_id, receiver_id, state, deadline } = offer;
  if (receiver_id !== null) return receiver_id === playerId;
  if (state !== 'open' || now >= deadline || !(await isActive(db, sender_id))) return false;
  return playerId === undefined || !(await areAtOdds(db, sender_id, playerId));
}

/** A run challenges each player once, by name or by link. */
async function hasReceived(db: Db, playerId: string, runId: string): Promise<boolean> {
  const sentBefore = db
    .selectFrom('challenges')
    .select('id')
    .where('run_id', '=', runId)
    .where('receiver_id', '=', playerId);
  return (await sentBefore.executeTakeFirst()) !== undefined;
}
