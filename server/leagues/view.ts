// A league as one of its members may see it. Whoever calls has made sure that the viewer is one.
import { addDays } from '../../shared/leagues/days.ts';
import { DAYS_AHEAD } from '../../shared/leagues/limits.ts';
import { oldestHeld, type Season, seasonNumbered, seasonOn } from '../../shared/leagues/seasons.ts';
import { tableOf } from '../../shared/leagues/table.ts';
import type { League, PastSeason, Round, SeasonSummary, TableRow } from '../../shared/protocol/leagues.ts';
import type { Db } from '../database/database.ts';
import { shownName } from '../players/players.ts';
import { membersOf } from './members.ts';
import { namesOf, type Sight, viewRounds } from './round-view.ts';
import { isOpen, isRevealed, type RoundRow, roundsBetween, type ScoredRound, scoreRounds } from './rounds.ts';
import { findSeason, type Line, linesIn, linesOf } from './seasons.ts';
import { calendarOf, type LeagueRow } from './store.ts';

export async function sightOf(db: Db, league: LeagueRow, viewerId: string): Promise<Sight> {
  return { db, league, viewerId, members: await membersOf(db, league.id) };
}

/** The league, and those of the rounds that a device holds which have changed since a version. */
export async function viewLeague(
  sight: Sight,
  since = Infinity,
): Promise<{ league: League; rounds: Round[] }> {
  const { db, league, members, viewerId } = sight;
  const calendar = calendarOf(league);
  const season = seasonOn(calendar, league.today);
  const held = await roundsBetween(
    db,
    league.id,
    oldestHeld(calendar, league.today),
    addDays(league.today, DAYS_AHEAD),
  );
  const isNew = ({ version }: RoundRow): boolean => version > since;
  const scored = await scoreRounds(
    db,
    held.filter((round) => round.date >= season.firstDate || isNew(round)),
    members,
  );
  const nameOf = await namesOf(sight, [league.owner_id]);
  return {
    league: {
      id: league.id,
      name: league.name,
      owner: nameOf(league.owner_id),
      code: league.code!,
      timeZone: league.time_zone,
      ...calendar,
      relaxed: league.relaxed === 1,
      muted: members.some(({ id, muted }) => id === viewerId && muted === 1),
      members: members.map(({ username }) => username),
      season,
      table: viewTable(league, visibleLines(sight, season, scored), nameOf),
      lastSeason: season.number > 1 ? await viewPastSeason(sight, season.number - 1) : null,
    },
    rounds: await viewRounds(sight, scored.filter(isNew)),
  };
}

export async function viewPastSeason(sight: Sight, number: number): Promise<PastSeason> {
  const { db, league, members } = sight;
  const season = seasonNumbered(calendarOf(league), number);
  const stored = await findSeason(db, league.id, number);
  const rounds = stored ? [] : await roundsBetween(db, league.id, season.firstDate, season.lastDate);
  const lines = stored
    ? linesIn(stored)
    : visibleLines(sight, season, await scoreRounds(db, rounds, members));
  const nameOf = await namesOf(
    sight,
    lines.map(({ id }) => id),
  );
  return {
    ...season,
    final: !rounds.some(isOpen),
    champion: stored?.champion_id ? nameOf(stored.champion_id) : null,
    mostImproved: stored?.improved_id ? nameOf(stored.improved_id) : null,
    table: viewTable(league, lines, nameOf),
  };
}

export async function viewSeasons(db: Db, league: LeagueRow): Promise<SeasonSummary[]> {
  const seasons = await db
    .selectFrom('seasons')
    .select('number')
    .select(shownName<string | null>('champion_id').as('champion'))
    .select(shownName<string | null>('improved_id').as('mostImproved'))
    .where('league_id', '=', league.id)
    .orderBy('number', 'desc')
    .execute();
  return seasons.map((row) => ({ ...seasonNumbered(calendarOf(league), row.number), ...row }));
}

function visibleLines({ members, viewerId }: Sight, season: Season, rounds: ScoredRound[]): Line[] {
  return linesOf(
    season,
    members.map(({ id }) => id),
    rounds.filter((round) => isRevealed(round, viewerId)),
  );
}

function viewTable(league: LeagueRow, lines: Line[], nameOf: (id: string) => string): TableRow[] {
  return tableOf(lines, league.season_days).map(({ id, rank, points, movement, days, dropped }) => ({
    username: nameOf(id),
    rank,
    points,
    movement,
    days,
    dropped,
  }));
}
