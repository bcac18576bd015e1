import { unsealRuns } from '../attempts/seals.ts';
import type { Write } from '../core/services.ts';
import { lockPlayers } from '../database/locks.ts';
import { datesOf, isOpen, resultsOn } from './rounds.ts';
import { vacateSeat } from './seats.ts';
import { type LeagueRow, saveLeague } from './store.ts';

const ROUNDS_PER_STEP = 2;

/** It is out of everybody's sight at once, and the timer clears its rounds away. Its trophies stay won. */
export async function closeLeague(write: Write, league: LeagueRow): Promise<void> {
  const { trx, now } = write;
  const seats = await trx
    .selectFrom('league_members')
    .select('player_id')
    .where('league_id', '=', league.id)
    .where('state', '=', 'member')
    .execute();
  const playerIds = seats.map(({ player_id }) => player_id);
  await lockPlayers(trx, playerIds);
  for (const playerId of playerIds) await vacateSeat(write, league, playerId, 'closed');
  await trx.deleteFrom('league_versions').where('league_id', '=', league.id).execute();
  await saveLeague(write, { ...league, name: '', code: null, due_at: null, wake_at: now });
}

/** The latest rounds go first, since their runs are sealed. */
export async function clearSome(write: Write, league: LeagueRow): Promise<void> {
  const { trx, now } = write;
  const rounds = await trx
    .selectFrom('rounds')
    .selectAll()
    .where('league_id', '=', league.id)
    .orderBy('date', 'desc')
    .limit(ROUNDS_PER_STEP)
    .execute();
  // It goes to the back of the queue, so that a long history holds up no other league's midnight.
  await saveLeague(write, { ...league, wake_at: rounds.length > 0 ? now : null });
  if (rounds.length === 0) return;

  const sealed = await resultsOn(trx, league.id, datesOf(rounds.filter(isOpen)));
  await unsealRuns(
    write,
    sealed.map(({ run_id }) => run_id),
  );
  for (const table of ['reactions', 'round_results', 'rounds'] as const) {
    await trx
      .deleteFrom(table)
      .where('league_id', '=', league.id)
      .where('date', 'in', datesOf(rounds))
      .execute();
  }
}
