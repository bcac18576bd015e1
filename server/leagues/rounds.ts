import { addDays, daysBetween } from '../../shared/leagues/days.ts';
import { DAYS_AHEAD } from '../../shared/leagues/limits.ts';
import { oldestHeld } from '../../shared/leagues/seasons.ts';
import { pointsFor } from '../../shared/leagues/table.ts';
import type { Db } from '../database/database.ts';
import { isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import type { Member } from './members.ts';
import { calendarOf, type LeagueRow } from './store.ts';

export type RoundRow = Row<'rounds'>;

type Stored = Omit<Row<'round_results'>, 'league_id'>;
export type Result = Stored & { points: number };

export interface ScoredRound extends RoundRow {
  /** Those that count. */
  results: Result[];
}

const selectBetween = prepared((db, $: Placeholders<{ leagueId: string; first: string; last: string }>) =>
  db
    .selectFrom('rounds')
    .selectAll()
    .where('league_id', '=', $.leagueId)
    .where('date', '>=', $.first)
    .where('date', '<=', $.last)
    .orderBy('date'),
);

const selectOpen = prepared((db, $: Placeholders<{ leagueId: string }>) =>
  db
    .selectFrom('rounds')
    .selectAll()
    .where('league_id', '=', $.leagueId)
    .where('field', 'is', null)
    .orderBy('date'),
);

const selectResults = prepared((db, $: Placeholders<{ leagueId: string; dates: string[] }>) =>
  db
    .selectFrom('round_results')
    .select(['date', 'player_id', 'run_id', 'score', 'relaxed', 'points'])
    .where('league_id', '=', $.leagueId)
    .where(isAmong(db, 'date', $.dates)),
);

const setPoints = prepared((db, $: Placeholders<Row<'round_results'>>) =>
  db
    .updateTable('round_results')
    .set({ points: $.points })
    .where('league_id', '=', $.league_id)
    .where('date', '=', $.date)
    .where('player_id', '=', $.player_id),
);

export const isOpen = (round: RoundRow): boolean => round.field === null;

export const datesOf = (rounds: RoundRow[]): string[] => rounds.map(({ date }) => date);

/** The dates of the rounds that a device holds on a day, or only those after a date. */
export function datesHeld(league: LeagueRow, today: string, after = ''): string[] {
  const oldest = oldestHeld(calendarOf(league), today);
  const first = after < oldest ? oldest : addDays(after, 1);
  return Array.from({ length: daysBetween(first, today) + DAYS_AHEAD + 1 }, (_, day) => addDays(first, day));
}

export function roundsBetween(db: Db, leagueId: string, first: string, last: string): Promise<RoundRow[]> {
  return selectBetween(db, { leagueId, first, last });
}

export const openRounds = (db: Db, leagueId: string): Promise<RoundRow[]> => selectOpen(db, { leagueId });

export async function findRound(db: Db, leagueId: string, date: string): Promise<RoundRow | undefined> {
  return (await roundsBetween(db, leagueId, date, date)).at(0);
}

/** Every stored result of those dates, whether or not its player is still a member. */
export function resultsOn(db: Db, leagueId: string, dates: string[]): Promise<Stored[]> {
  return selectResults(db, { leagueId, dates });
}

/** A closed round keeps the points that it closed with. Those of an open one follow its members as they are now. */
export async function scoreRounds(db: Db, rounds: RoundRow[], members: Member[]): Promise<ScoredRound[]> {
  if (rounds.length === 0) return [];
  const byDate = new Map(rounds.map(({ date }): [string, Stored[]] => [date, []]));
  for (const result of await resultsOn(db, rounds[0].league_id, datesOf(rounds)))
    byDate.get(result.date)!.push(result);
  return rounds.map((round) => {
    const stored = byDate.get(round.date)!;
    return {
      ...round,
      results: isOpen(round) ? scoreOpen(round, stored, members).results : (stored as Result[]),
    };
  });
}

/** A round's field is the members who played it, and those who were there on its day and did not. */
export function scoreOpen(
  { date }: RoundRow,
  stored: Stored[],
  members: Member[],
): { results: Result[]; field: number } {
  const byPlayer = new Map(stored.map((result) => [result.player_id, result]));
  const field = members.filter(({ id, since }) => since <= date || byPlayer.has(id));
  return {
    results: withPoints(
      field.flatMap(({ id }) => byPlayer.get(id) ?? []),
      field.length,
    ),
    field: field.length,
  };
}

export function withPoints(results: Stored[], field: number): Result[] {
  const points = pointsFor(
    results.map(({ score }) => score),
    field,
  );
  return results.map((result, index) => ({ ...result, points: points[index] }));
}

export async function savePoints(trx: Db, { league_id }: RoundRow, results: Result[]): Promise<void> {
  for (const result of results) await setPoints(trx, { ...result, league_id });
}

/** The seal. A member sees a round's scores and runs once they have played it, or it has closed. */
export function isRevealed(round: ScoredRound, viewerId: string): boolean {
  return !isOpen(round) || round.results.some(({ player_id }) => player_id === viewerId);
}
