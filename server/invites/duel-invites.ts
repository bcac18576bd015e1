import type { Duel, DuelInvite } from '../../shared/protocol/duels.ts';
import { drawAttempt } from '../attempts/attempts.ts';
import { findCrowding } from '../challenges/crowding.ts';
import { ApiError, signedOut } from '../core/api-error.ts';
import { type Services, transact } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import type { Row } from '../database/schema.ts';
import { lockDuel, saveDuel } from '../duels/store.ts';
import { viewDuels } from '../duels/view.ts';
import { isActive } from '../players/players.ts';
import { guessCode, noSuchCode, type Visitor } from './guesses.ts';
import { isOnOffer } from './invites.ts';

export async function viewDuelInvite(
  services: Services,
  visitor: Visitor,
  typedCode: string,
): Promise<DuelInvite> {
  const { db } = services.database;
  const duel = await findLink(services, visitor, typedCode);
  if (!(await isOnOffer(db, duel, services.now(), visitor.playerId))) throw noSuchCode();
  const [{ from, rules, relaxed, deadline }] = await viewDuels(db, duel.sender_id, [duel.id]);
  return { from, rules, relaxed, deadline };
}

/** Makes the visitor the receiver, who has yet to accept. A claim can be repeated. */
export async function claimDuelInvite(
  services: Services,
  visitor: Visitor & { playerId: string },
  typedCode: string,
): Promise<Duel> {
  const { playerId } = visitor;
  const { id } = await findLink(services, visitor, typedCode);
  return transact(services, async (write) => {
    const { trx, now } = write;
    const duel = (await lockDuel(trx, id, playerId))!;
    if (!(await isOnOffer(trx, duel, now, playerId))) throw noSuchCode();
    if (duel.sender_id === playerId) throw new ApiError('forbidden', 'own_duel_link');
    if (duel.receiver_id === null) {
      if (!(await isActive(trx, playerId))) throw signedOut();
      const crowding = await findCrowding(write, duel.sender_id, playerId);
      if (crowding) throw new ApiError('forbidden', `claim_full_${crowding.limit}`, { max: crowding.max });
      const claimed = {
        ...duel,
        receiver_id: playerId,
        receiver_attempt_id: await drawAttempt(write, 'duel', id),
      };
      await saveDuel(write, claimed, { receiver: 'duel_received' });
    }
    return (await viewDuels(trx, playerId, [id]))[0];
  });
}

export function findDuelByCode(db: Db, code: string): Promise<Row<'duels'> | undefined> {
  return db.selectFrom('duels').selectAll().where('code', '=', code).executeTakeFirst();
}

function findLink(services: Services, visitor: Visitor, typedCode: string): Promise<Row<'duels'>> {
  const { db } = services.database;
  return guessCode(services, visitor, typedCode, (code) => findDuelByCode(db, code), 'duel');
}
