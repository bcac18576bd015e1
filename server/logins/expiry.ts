// What time does to all logins at once.
import { sql } from 'kysely';
import { latestEnd } from '../base/time.ts';
import type { Db } from '../database/database.ts';
import { LOGIN_LIFETIME_MS } from './logins.ts';

/** Gives every login more time, though never more than a new one has. */
export async function extendLogins(trx: Db, byMs: number, now: number): Promise<void> {
  const [extended, fresh] = [sql<number>`expires_at + ${byMs}`, now + LOGIN_LIFETIME_MS];
  await trx
    .updateTable('logins')
    .set({ expires_at: sql`case when ${extended} < ${fresh} then ${extended} else ${fresh} end` })
    .execute();
}

/** Removes the logins that have run out, and trims those that a wrong clock made too long ever to be renewed. */
export async function sweepLogins(trx: Db, now: number): Promise<void> {
  await trx.deleteFrom('logins').where('expires_at', '<=', now).execute();
  await trx
    .updateTable('logins')
    .set({ expires_at: now + LOGIN_LIFETIME_MS })
    .where('expires_at', '>', latestEnd(LOGIN_LIFETIME_MS, now))
    .execute();
}
