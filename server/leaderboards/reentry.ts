import type { Services } from '../core/services.ts';
import { lockPlayers } from '../database/locks.ts';
import { idsInFeed } from '../feed/feed.ts';
import { isActive } from '../players/players.ts';
import { enterRun } from './boards.ts';

/** Puts a player back on the boards, by entering their runs again in the order in which they came, a page at a time. */
export async function reenterRuns({ database }: Services, playerId: string): Promise<void> {
  for await (const ids of idsInFeed(database.db, playerId, 'runs')) {
    if (ids.length === 0) continue;
    await database.transaction(async (trx) => {
      await lockPlayers(trx, [playerId]);
      if (!(await isActive(trx, playerId))) return;
      const runs = trx.selectFrom('runs').selectAll().where('id', 'in', ids).orderBy('recorded_at');
      for (const run of await runs.execute()) await enterRun(trx, run);
    });
  }
}
