import type { Db } from '../database/database.ts';

export async function hasBlocked(db: Db, playerId: string, otherId: string): Promise<boolean> {
  const block = await db
    .selectFrom('blocks')
    .select('blocked_id')
    .where('player_id', '=', playerId)
    .where('blocked_id', '=', otherId)
    .executeTakeFirst();
  return block !== undefined;
}

/** Whether either has blocked the other. */
export async function areAtOdds(db: Db, playerId: string, otherId: string): Promise<boolean> {
  return (await hasBlocked(db, playerId, otherId)) || hasBlocked(db, otherId, playerId);
}
