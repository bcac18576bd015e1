// What must be true of leagues, worked out here from the server's own tables.
import assert from 'node:assert/strict';
import { findDamageInLeagues } from '../../../server/leagues/audit.ts';
import { attemptIdOf } from '../../../server/leagues/derived.ts';
import { dateIn } from '../../../shared/leagues/days.ts';
import type { Store } from '../../../sw/store/database.ts';
import { getLogin } from '../../../sw/store/login.ts';
import { heldBy } from './members.ts';
import type { World } from './world.ts';

const rowsOf = <Table extends 'leagues' | 'league_members' | 'rounds' | 'round_results' | 'runs'>(
  { host }: World,
  table: Table,
) => host.db().selectFrom(table).selectAll().execute();

/** After every action. */
export async function checkSeals(world: World, store: Store) {
  if (!world.contests.includes('league')) return;
  const { account } = await getLogin(store);
  for (const { closed, results } of await heldBy(store, 'rounds')) {
    const isSealed = !closed && !results.some(({ username }) => username === account!.username);
    assert(!isSealed || results.length === 0, 'Nothing of a sealed round reaches a device.');
  }
}

/** Once all has synced. Resolves to how many results count. */
export async function checkRounds(world: World) {
  if (!world.contests.includes('league')) return 0;
  assert.deepEqual(await findDamageInLeagues(world.host.db()), [], 'Points and trophies follow the runs.');
  const [leagues, seats, rounds, results, runs] = [
    await rowsOf(world, 'leagues'),
    await rowsOf(world, 'league_members'),
    await rowsOf(world, 'rounds'),
    await rowsOf(world, 'round_results'),
    await rowsOf(world, 'runs'),
  ];
  for (const { league_id, player_id, since } of seats.filter(({ state }) => state === 'member')) {
    const league = leagues.find(({ id }) => id === league_id)!;
    for (const { date, deadline } of rounds.filter((round) => round.league_id === league_id)) {
      const attemptId = attemptIdOf(league, date, player_id);
      const run = runs.find(({ id }) => id === attemptId);
      // One who has rejoined since may have been away when the round closed.
      if (!run || dateIn(league.time_zone, run.recorded_at) < since) continue;
      const counts = results.some(({ run_id }) => run_id === run.id);
      assert.equal(counts, run.recorded_at < deadline, "A member's attempt counts just if it came in time.");
    }
  }
  return results.length;
}
