// What becomes of leagues when the host, or a deletion, changes a player or a run.
import { seasonOn } from '../../shared/leagues/seasons.ts';
import { drawCode } from '../core/codes.ts';
import type { Write } from '../core/services.ts';
import { isActive } from '../players/players.ts';
import { roundOfContest } from './derived.ts';
import { carryOn } from './membership.ts';
import { findRound, resultsOn, savePoints, withPoints } from './rounds.ts';
import { judgeAgain } from './seasons.ts';
import { calendarOf, isClosed, type LeagueRow, publishLeague } from './store.ts';
import { lockAndTurn } from './turn.ts';

/** False if there is no such league. The name must have been checked. */
export async function setLeagueName(write: Write, leagueId: string, name: string): Promise<boolean> {
  const league = await lockAndTurn(write, leagueId);
  if (!league || isClosed(league)) return false;
  await publishLeague(write, { ...league, name });
  return true;
}

/**
 * After a player is renamed, disabled or enabled. The leagues that they have left may still show their results.
 * A link that a disabled player knows is renewed, or it would let them register and join under another name.
 */
export async function republishLeaguesOf(write: Write, playerId: string): Promise<void> {
  const seats = await write.trx
    .selectFrom('league_members')
    .innerJoin('leagues', 'leagues.id', 'league_id')
    .select('id')
    .where('player_id', '=', playerId)
    .where('code', 'is not', null)
    .orderBy('id')
    .execute();
  const isShutOut = !(await isActive(write.trx, playerId));
  for (const { id } of seats) {
    const league = (await lockAndTurn(write, id))!;
    await republish(write, isShutOut && !isClosed(league) ? { ...league, code: drawCode(write) } : league);
  }
}

/** Takes a deleted account out of one league. True when it is in none. Closed rounds keep its scores, unnamed. */
export async function eraseFromALeague(write: Write, playerId: string): Promise<boolean> {
  const { trx } = write;
  const seats = trx.selectFrom('league_members').select('league_id').where('player_id', '=', playerId);
  const seat = await seats.limit(1).executeTakeFirst();
  if (!seat) return true;
  const league = (await lockAndTurn(write, seat.league_id))!;
  await trx
    .deleteFrom('league_members')
    .where('league_id', '=', league.id)
    .where('player_id', '=', playerId)
    .execute();
  await trx
    .deleteFrom('reactions')
    .where('league_id', '=', league.id)
    .where('from_id', '=', playerId)
    .execute();
  await republish(write, league);
  return false;
}

/** As though it had not been played: the round's points, and a final season's trophies, are worked out again. */
export async function dropResult(write: Write, contestId: string, runId: string): Promise<void> {
  const { trx } = write;
  const { leagueId, date } = roundOfContest(contestId);
  const league = (await lockAndTurn(write, leagueId))!;
  const inRound = { league_id: leagueId, date };
  const dropped = await trx
    .deleteFrom('round_results')
    .where(({ and }) => and({ ...inRound, run_id: runId }))
    .returning('player_id')
    .executeTakeFirst();
  if (!dropped || isClosed(league)) return;
  await trx
    .deleteFrom('reactions')
    .where(({ and }) => and({ ...inRound, to_id: dropped.player_id }))
    .execute();

  const round = (await findRound(trx, leagueId, date))!;
  if (round.field !== null) {
    await savePoints(trx, round, withPoints(await resultsOn(trx, leagueId, [date]), round.field));
    await judgeAgain(write, league, seasonOn(calendarOf(league), date));
  }
  await publishLeague(write, league, [date]);
}

/** A device whose version is forgotten is sent every round again. */
async function republish(write: Write, league: LeagueRow): Promise<void> {
  if (isClosed(league)) return;
  await write.trx.deleteFrom('league_versions').where('league_id', '=', league.id).execute();
  await carryOn(write, league);
}
