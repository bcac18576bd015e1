import type { Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { isOpen } from './crowding.ts';
import { closeIfOverdue } from './deadlines.ts';
import { closeChallenge } from './outcomes.ts';

/** Declines at most `most` of one player's open challenges to another. Returns how many it found. */
export async function declineChallenges(
  write: Write,
  senderId: string,
  receiverId: string,
  most: number,
): Promise<number> {
  const open = await write.trx
    .selectFrom('challenges')
    .selectAll()
    .where('receiver_id', '=', receiverId)
    .where('sender_id', '=', senderId)
    .where(isOpen)
    .limit(most)
    .execute();
  for (const challenge of open) {
    const { state } = await closeIfOverdue(write, challenge);
    if (state === 'open') await closeChallenge(write, challenge, 'declined');
  }
  return open.length;
}

export async function hasBlocked(db: Db, playerId: string, otherId: string): Promise<boolean> {
  const block = await db
    .selectFrom('blocks')
    .select('blocked_id')
    .where('player_id', '=', playerId)
    .where('blocked_id', '=', otherId)
    .executeTakeFirst();
  return block !== undefined;
}
