// Nobody can bury another player in challenges and duels, which count together. One that is answered
// makes room for the next.
import { sql } from 'kysely';
import type { Write } from '../core/services.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';

const MAX_OPEN = { pair: 50, receiver: 500 };

/** Written out, so that the database sees that its index of open ones will do. */
export const isOpen = sql<boolean>`state = 'open'`;

const countOpen = prepared((db, $: Placeholders<{ senderId: string; receiverId: string }>) => {
  const [challenges, duels] = (['challenges', 'duels'] as const).map((table) =>
    db.selectFrom(table).select('sender_id').where('receiver_id', '=', $.receiverId).where(isOpen),
  );
  return db
    .selectFrom(challenges.unionAll(duels).limit(sql.lit(MAX_OPEN.receiver)).as('waiting'))
    .select(({ fn }) => [
      fn.countAll<number>().filterWhere('sender_id', '=', $.senderId).as('pair'),
      fn.countAll<number>().as('receiver'),
    ]);
});

interface Crowding {
  limit: keyof typeof MAX_OPEN;
  max: number;
}

/** The limit that one more open challenge or duel would pass, if any. The caller holds the receiver's lock. */
export async function findCrowding(
  { trx, options }: Write,
  senderId: string,
  receiverId: string,
): Promise<Crowding | undefined> {
  if (!options.rateLimit) return undefined;
  const [open] = await countOpen(trx, { senderId, receiverId });
  const limit = (['pair', 'receiver'] as const).find((each) => open[each] >= MAX_OPEN[each]);
  return limit && { limit, max: MAX_OPEN[limit] };
}
