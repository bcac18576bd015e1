// A sealed run is its player's alone. It is on no board and in no profile, it cannot be staked, and to
// anybody whom its contest does not let watch, it is as if it had never arrived.
import type { Write } from '../core/services.ts';
import { lockPlayers } from '../database/locks.ts';
import { isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { enterRun, withdrawRushRun } from '../leaderboards/boards.ts';

const selectOwners = prepared((db, $: Placeholders<{ ids: string[] }>) =>
  db
    .selectFrom('runs')
    .select('player_id')
    .where(isAmong(db, 'id', $.ids))
    .where('sealed', '=', 1),
);

const liftSeals = prepared((db, $: Placeholders<{ ids: string[] }>) =>
  db
    .updateTable('runs')
    .set({ sealed: 0 })
    .where(isAmong(db, 'id', $.ids))
    .where('sealed', '=', 1)
    .returning(['id', 'player_id', 'rules', 'maze', 'score', 'relaxed', 'sealed', 'recorded_at'])
    .returning(({ exists, selectFrom }) =>
      exists(
        selectFrom('players')
          .select('id')
          .whereRef('id', '=', 'runs.player_id')
          .where('status', '=', 'active'),
      ).as('isActive'),
    ),
);

/** Makes runs public, and enters them on their boards. Ids of runs that are missing or public are passed over. */
export async function unsealRuns({ trx }: Write, ids: string[]): Promise<void> {
  const ownerIds = (await selectOwners(trx, { ids })).map(({ player_id }) => player_id);
  if (ownerIds.length === 0) return;
  await lockPlayers(trx, ownerIds);
  for (const run of await liftSeals(trx, { ids })) if (run.isActive) await enterRun(trx, run);
}

/** For a run of Rush that became an attempt after it had arrived. The caller holds its player's lock. */
export async function sealRun({ trx }: Write, run: Row<'runs'>): Promise<void> {
  await trx.updateTable('runs').set({ sealed: 1 }).where('id', '=', run.id).execute();
  await withdrawRushRun(trx, run);
}
