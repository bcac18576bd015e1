// What a block and a deleted account do to duels. The caller holds the locks of their players.
import { isLive } from '../../shared/challenges/states.ts';
import { otherRole } from '../../shared/duels/states.ts';
import { isOpen } from '../challenges/crowding.ts';
import type { Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';
import { closeDuel, closeIfOver } from './outcomes.ts';
import { findDuels, roleOf } from './store.ts';

/** Declines at most `most` of one player's open duels with another. Returns how many it found. */
export async function declineDuels(
  write: Write,
  senderId: string,
  receiverId: string,
  most: number,
): Promise<number> {
  const open = await write.trx
    .selectFrom('duels')
    .select('id')
    .where('receiver_id', '=', receiverId)
    .where('sender_id', '=', senderId)
    .where(isOpen)
    .limit(most)
    .execute();
  const ids = open.map(({ id }) => id);
  for (const duel of await findDuels(write.trx, ids)) {
    const { state } = await closeIfOver(write, duel);
    if (state === 'open') await closeDuel(write, duel, 'declined');
  }
  return open.length;
}

/** Ends those that are live. The rest are sent again, for the opponent's devices to forget the name. */
export async function abandonDuels(write: Write, playerId: string, ids: string[]): Promise<void> {
  for (const duel of await findDuels(write.trx, ids)) {
    const other = otherRole(roleOf(duel, playerId)!);
    const opponentId = duel[`${other}_id`];
    if (isLive(duel.state)) await closeIfOver(write, duel);
    else if (opponentId && duel[`${other}_status`] !== 'deleted') {
      await appendChange(write, opponentId, { duels: duel.id });
    }
  }
}
