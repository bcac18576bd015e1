// What any player may do: found a league, leave it, or mute it.
import { dateIn } from '../../shared/leagues/days.ts';
import { MAX_LEAGUES_PER_PLAYER } from '../../shared/leagues/limits.ts';
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import { drawCode } from '../core/codes.ts';
import { newId, type Write } from '../core/services.ts';
import { APPLIED, rejected, type Verdict } from '../core/verdict.ts';
import { lockPlayers } from '../database/locks.ts';
import { notify } from '../notifications/notifications.ts';
import { closeLeague } from './closing.ts';
import { countSeats, findMembership, isMember, membersOf } from './members.ts';
import { datesOf, openRounds } from './rounds.ts';
import { takeSeat, vacateSeat } from './seats.ts';
import { findLeague, type LeagueRow, publishLeague } from './store.ts';
import { lockAndTurn, turnLeague } from './turn.ts';

/** About what a league of one takes, with the rounds that are made for it until it sleeps. */
export const LEAGUE_BYTES = 32_768;

export type Apply<Fields> = (write: Write, playerId: string, mutation: Fields) => Promise<Verdict>;
export type Change<Fields> = (
  write: Write,
  league: LeagueRow,
  mutation: Fields,
  playerId: string,
) => Promise<Verdict>;

/** Anybody else is told the same as of a league that does not exist. */
export function asMember<Fields extends { leagueId: string }>(change: Change<Fields>): Apply<Fields> {
  return async (write, playerId, mutation) => {
    const league = await lockAndTurn(write, mutation.leagueId);
    if (league && (await isMember(write.trx, league.id, playerId)))
      return change(write, league, mutation, playerId);
    return rejected('unknown_league', 'not_your_league');
  };
}

/** Its first day is the one on which the server hears of it. */
export const createLeague: Apply<MutationOf<'league.create'>> = async (write, playerId, mutation) => {
  const { trx, now } = write;
  const { leagueId: id, name, timeZone, seasonDays, relaxed } = mutation;
  await lockPlayers(trx, [playerId]);
  if (await findLeague(trx, id)) return rejected('id_taken', 'league_id_taken');
  if ((await countSeats(trx, 'player_id', playerId)) >= MAX_LEAGUES_PER_PLAYER) {
    return rejected('not_allowed', 'too_many_leagues', { max: MAX_LEAGUES_PER_PLAYER });
  }

  const today = dateIn(timeZone, now);
  const league: LeagueRow = {
    id,
    version: 0,
    tag: 0,
    due_at: now,
    wake_at: now,
    name,
    owner_id: playerId,
    code: drawCode(write),
    secret: newId(write),
    time_zone: timeZone,
    first_date: today,
    season_days: seasonDays,
    relaxed: relaxed ? 1 : 0,
    today,
    active_on: today,
    pushed_on: today,
  };
  await trx.insertInto('leagues').values(league).execute();
  await takeSeat(write, league, playerId);
  await turnLeague(write, league);
  return APPLIED;
};

const leaveAsMember = asMember(async (write, league, _mutation, playerId) => {
  await lockPlayers(write.trx, [playerId]);
  await vacateSeat(write, league, playerId, 'left');
  await carryOn(write, league);
  return APPLIED;
});

/** One who was removed first, or whose league was closed, has what they asked for. */
export const leaveLeague: Apply<MutationOf<'league.leave'>> = async (write, playerId, mutation) => {
  const verdict = await leaveAsMember(write, playerId, mutation);
  return (await findMembership(write.trx, mutation.leagueId, playerId)) ? APPLIED : verdict;
};

export const muteLeague = asMember<MutationOf<'league.mute'>>(async (write, league, { muted }, playerId) => {
  await write.trx
    .updateTable('league_members')
    .set({ muted: muted ? 1 : 0 })
    .where('league_id', '=', league.id)
    .where('player_id', '=', playerId)
    .execute();
  await publishLeague(write, league);
  return APPLIED;
});

/** After the members have changed, which changes the points of the open rounds. A league that has none closes. */
export async function carryOn(write: Write, league: LeagueRow): Promise<void> {
  const { trx } = write;
  if ((await countSeats(trx, 'league_id', league.id)) === 0) return closeLeague(write, league);
  await publishLeague(write, await withOwner(write, league), datesOf(await openRounds(trx, league.id)));
}

/** If its owner is gone, it passes to the member of longest standing. */
async function withOwner(write: Write, league: LeagueRow): Promise<LeagueRow> {
  const members = await membersOf(write.trx, league.id);
  const needsNobody = members.length === 0 || members.some(({ id }) => id === league.owner_id);
  return needsNobody ? league : handedTo(write, league, members[0].id);
}

export async function handedTo(write: Write, league: LeagueRow, playerId: string): Promise<LeagueRow> {
  await lockPlayers(write.trx, [playerId]);
  await notify(write, playerId, 'league_owner', league.id);
  return { ...league, owner_id: playerId };
}
