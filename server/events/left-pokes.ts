// A command has no streams, and with SQLite no way to call a server. So it leaves each poke as an errand,
// which a running server takes up within a second, and passes on to the others like any poke of its own.
import type { Database } from '../database/database.ts';
import type { Step } from '../errands/errands.ts';

export function leavePokes(database: Database, playerIds: Iterable<string>): Promise<void> {
  const ids = [...playerIds];
  return database.transaction(async (trx) => {
    for (const id of ids) {
      await trx
        .insertInto('errands')
        .values({ kind: 'poke', player_id: id, subject_id: id })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  });
}

export const deliverPoke: Step = async ({ news }, { player_id }) => {
  news.playerIds.add(player_id);
  return true;
};
