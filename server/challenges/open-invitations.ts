import type { Db } from '../database/database.ts';

/** Whether a stranger could still claim an invitation that has this code, or this run. */
export async function isOpenInvitation(
  db: Db,
  by: 'code' | 'run_id',
  value: string,
  now: number,
): Promise<boolean> {
  const open = db
    .selectFrom('challenges')
    .innerJoin('players', 'players.id', 'sender_id')
    .select('challenges.id')
    .where(by, '=', value)
    .where('receiver_id', 'is', null)
    .where('state', '=', 'open')
    .where('deadline', '>', now)
    .where('status', '=', 'active');
  return (await open.limit(1).executeTakeFirst()) !== undefined;
}
