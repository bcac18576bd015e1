// A league's days follow the calendar whatever happens to the server. But a round whose attempts could not
// arrive gets the lost time back, up to 48 hours from the server's return.
import { sql } from 'kysely';
import { GRACE_MS } from '../../shared/leagues/limits.ts';
import type { Jump } from '../clock/jumps.ts';
import type { Db } from '../database/database.ts';

/** For a round that is made after the jump. */
export function graced(deadline: number, { from, to }: Jump): number {
  return Math.max(deadline, Math.min(deadline + to - from, to + GRACE_MS));
}

/** The same for every open round at once. Each league is then due, and tells its members when it is turned. */
export async function moveRoundDeadlines(trx: Db, { from, to }: Jump): Promise<void> {
  const latest = to + GRACE_MS;
  const rounds = trx
    .updateTable('rounds')
    .set({ version: sql`(select version + 1 from leagues where id = league_id)` })
    .where('field', 'is', null);
  if (to > from) {
    const deadline = sql<number>`case when deadline < ${latest - (to - from)} then deadline + ${to - from} else ${latest} end`;
    await rounds.set({ deadline }).where('deadline', '<', latest).execute();
  } else {
    const usual = sql<number>`ends_at + ${GRACE_MS}`;
    const deadline = sql<number>`case when ${usual} < ${latest} then ${latest} else ${usual} end`;
    await rounds.set({ deadline }).where('deadline', '>', deadline).execute();
  }
  await trx
    .updateTable('leagues')
    .set({ due_at: 0, wake_at: sql`case when wake_at is not null then 0 end` })
    .where('due_at', 'is not', null)
    .execute();
}

/** After a restore, devices have 48 hours to send their attempts again. */
export function renewRoundDeadlines(trx: Db, now: number): Promise<void> {
  return moveRoundDeadlines(trx, { from: now - GRACE_MS, to: now });
}
