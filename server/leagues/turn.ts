// Brings a league up to the clock: makes the rounds that are due, and closes those whose deadline has passed.
// Whoever acts on a league does this first, so the clock decides and not the timer's luck.
import { addDays, dateIn, daysBetween, instantIn } from '../../shared/leagues/days.ts';
import { DAYS_AHEAD, GRACE_MS } from '../../shared/leagues/limits.ts';
import { seasonNumbered, seasonOn } from '../../shared/leagues/seasons.ts';
import { findIdUse, reserveAttempt } from '../attempts/attempts.ts';
import { unsealRuns } from '../attempts/seals.ts';
import { readJumps } from '../clock/jumps.ts';
import type { Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { columns, type Placeholders, prepared } from '../database/prepared.ts';
import { attemptPrefixOf, contestIdOf } from './derived.ts';
import { graced } from './lost-time.ts';
import { type Member, membersOf } from './members.ts';
import { wakeTimeOf } from './nudge.ts';
import { datesHeld, datesOf, openRounds, resultsOn, type RoundRow, savePoints, scoreOpen } from './rounds.ts';
import { endSeason } from './seasons.ts';
import { calendarOf, type LeagueRow, lockLeague, publishLeague } from './store.ts';

const SEASONS_UNTIL_SLEEP = 2;
/** A device that has been away for longer is sent the whole league. */
const DAYS_OF_VERSIONS = 7;

const insertRound = prepared((db, $: Placeholders<RoundRow>) =>
  db
    .insertInto('rounds')
    .values(columns($, 'league_id', 'date', 'opens_at', 'ends_at', 'deadline', 'field', 'version'))
    .onConflict((conflict) => conflict.columns(['league_id', 'date']).doUpdateSet({ version: $.version })),
);

const setField = prepared((db, $: Placeholders<RoundRow>) =>
  db
    .updateTable('rounds')
    .set({ field: $.field })
    .where('league_id', '=', $.league_id)
    .where('date', '=', $.date),
);

const forgetVersions = prepared((db, $: Placeholders<{ id: string; before: string }>) =>
  db.deleteFrom('league_versions').where('league_id', '=', $.id).where('date', '<', $.before),
);

export const isDue = ({ due_at }: LeagueRow, now: number): boolean => due_at !== null && due_at <= now;

export async function lockAndTurn(write: Write, leagueId: string): Promise<LeagueRow | undefined> {
  const league = await lockLeague(write.trx, leagueId);
  return league && isDue(league, write.now) ? turnLeague(write, league) : league;
}

export async function turnLeague(write: Write, before: LeagueRow): Promise<LeagueRow> {
  const { trx, now } = write;
  const date = dateIn(before.time_zone, now);
  const league = { ...before, today: date > before.first_date ? date : before.first_date };
  await makeRounds(write, league, before.today);

  const rounds = await openRounds(trx, league.id);
  const overdue = rounds.filter(({ deadline }) => deadline <= now);
  const open = rounds.filter(({ deadline }) => deadline > now);
  if (overdue.length > 0) {
    const members = await membersOf(trx, league.id);
    for (const round of overdue) await closeRound(write, round, members);
    for (const number of seasonsOf(league, overdue).filter(
      (each) => !seasonsOf(league, open).includes(each),
    )) {
      await endSeason(write, league, seasonNumbered(calendarOf(league), number), members);
    }
  }

  const midnight = instantIn(league.time_zone, addDays(league.today, 1));
  league.due_at = Math.min(midnight, ...open.map(({ deadline }) => deadline));
  league.wake_at = (await isAsleep(trx, league, open)) ? null : wakeTimeOf(league);
  await forgetVersions(trx, { id: league.id, before: addDays(league.today, -DAYS_OF_VERSIONS) });
  return publishLeague(write, league, datesOf(overdue));
}

/** Somebody has played or joined, which wakes a league that slept. */
export function stirred(league: LeagueRow): LeagueRow {
  return { ...league, active_on: league.today, wake_at: league.wake_at ?? wakeTimeOf(league) };
}

/** The days that were missed get their rounds too, as far back as a device holds them. */
async function makeRounds({ trx, now }: Write, league: LeagueRow, lastTurnedTo: string): Promise<void> {
  const { id, time_zone, today, version } = league;
  if (today < lastTurnedTo) await unmakeFuture(trx, league);
  const madeUpTo = version > 0 && today >= lastTurnedTo ? addDays(lastTurnedTo, DAYS_AHEAD) : undefined;
  const jumps = await readJumps(trx, now);
  for (const date of datesHeld(league, today, madeUpTo)) {
    const [opens_at, ends_at] = [date, addDays(date, 1)].map((each) => instantIn(time_zone, each));
    const deadline = jumps.reduce(graced, ends_at + GRACE_MS);
    await insertRound(trx, {
      league_id: id,
      date,
      opens_at,
      ends_at,
      deadline,
      field: null,
      version: version + 1,
    });
    const block = {
      id: attemptPrefixOf(league, date),
      contest: 'round',
      contest_id: contestIdOf(id, date),
    } as const;
    if (!(await findIdUse(trx, block.id)).contest) await reserveAttempt(trx, block);
  }
}

/** The clock has gone back. The rounds that it made while it was ahead are made again when their days come. */
async function unmakeFuture(trx: Db, { id, today }: LeagueRow): Promise<void> {
  await trx
    .deleteFrom('rounds')
    .where('league_id', '=', id)
    .where('date', '>=', today)
    .where('date', 'not in', trx.selectFrom('round_results').select('date').where('league_id', '=', id))
    .execute();
}

/** Fixes its points. The result of a player who is no member by now becomes an ordinary run. */
async function closeRound(write: Write, round: RoundRow, members: Member[]): Promise<void> {
  const { trx } = write;
  const stored = await resultsOn(trx, round.league_id, [round.date]);
  const { results, field } = scoreOpen(round, stored, members);
  await setField(trx, { ...round, field });
  if (stored.length === 0) return;
  await savePoints(trx, round, results);
  if (results.length < stored.length) {
    await trx
      .deleteFrom('round_results')
      .where('league_id', '=', round.league_id)
      .where('date', '=', round.date)
      .where('points', 'is', null)
      .execute();
  }
  await unsealRuns(
    write,
    stored.map(({ run_id }) => run_id),
  );
}

function seasonsOf(league: LeagueRow, rounds: RoundRow[]): number[] {
  return [...new Set(rounds.map(({ date }) => seasonOn(calendarOf(league), date).number))];
}

/** A result can be waiting in an open round only if the server lost much time. */
async function isAsleep(db: Db, league: LeagueRow, open: RoundRow[]): Promise<boolean> {
  if (daysBetween(league.active_on, league.today) <= SEASONS_UNTIL_SLEEP * league.season_days) return false;
  return (await resultsOn(db, league.id, datesOf(open))).length === 0;
}
