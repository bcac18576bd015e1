import { type Db, dialectOf } from './database.ts';
import { isAmong, type Placeholders, prepared } from './prepared.ts';

const selectForUpdate = prepared((db, $: Placeholders<{ ids: string[] }>) =>
  db
    .selectFrom('players')
    .select('id')
    .where(isAmong(db, 'id', $.ids))
    .orderBy('id')
    .forNoKeyUpdate(),
);

/**
 * Holds players until the transaction ends. Whatever belongs to a player is written only under that
 * player's lock, and a challenge under both of its players'. Taking them in ascending id keeps
 * deadlocks rare. SQLite needs none of this, as it has one writer at a time.
 */
export async function lockPlayers(trx: Db, ids: (string | null)[]): Promise<void> {
  if (dialectOf(trx) === 'postgres') await selectForUpdate(trx, { ids: ids.filter((id) => id !== null) });
}
