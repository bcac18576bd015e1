import { daysBetween } from '../../shared/leagues/days.ts';
import type { Season } from '../../shared/leagues/seasons.ts';
import { type Days, tableOf } from '../../shared/leagues/table.ts';
import { totalOf, trophiesOf } from '../../shared/leagues/trophies.ts';
import type { Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { appendChange } from '../feed/feed.ts';
import { notify } from '../notifications/notifications.ts';
import type { Member } from './members.ts';
import { roundsBetween, type ScoredRound, scoreRounds } from './rounds.ts';
import type { LeagueRow } from './store.ts';

export type SeasonRow = Row<'seasons'>;

/** One member's season. */
export interface Line {
  id: string;
  days: Days;
}

const selectSeason = prepared((db, $: Placeholders<{ leagueId: string; number: number }>) =>
  db.selectFrom('seasons').selectAll().where('league_id', '=', $.leagueId).where('number', '=', $.number),
);

export async function findSeason(db: Db, leagueId: string, number: number): Promise<SeasonRow | undefined> {
  return (await selectSeason(db, { leagueId, number })).at(0);
}

export const linesIn = (season: SeasonRow): Line[] => JSON.parse(season.lines);

/** In the order that breaks a tie on points: by the sum of the scores, and then as the players were given. */
export function linesOf(
  season: Season,
  playerIds: string[],
  rounds: ScoredRound[],
): (Line & { scores: number[] })[] {
  const length = daysBetween(season.firstDate, season.lastDate) + 1;
  const lines = new Map(
    playerIds.map((id) => [id, { id, days: Array(length).fill(null), scores: [] as number[] }]),
  );
  for (const { date, results } of rounds) {
    const day = daysBetween(season.firstDate, date);
    if (day < 0 || day >= length) continue;
    for (const { player_id, points, score } of results) {
      const line = lines.get(player_id);
      if (!line) continue;
      line.days[day] = points;
      line.scores.push(score);
    }
  }
  return [...lines.values()].sort((a, b) => totalOf(b.scores) - totalOf(a.scores));
}

/** What the closed rounds of a season come to for these players. Nothing, if none of them played. */
async function judgeSeason(
  db: Db,
  league: LeagueRow,
  season: Season,
  playerIds: string[],
): Promise<SeasonRow | undefined> {
  const rounds = await scoreRounds(
    db,
    await roundsBetween(db, league.id, season.firstDate, season.lastDate),
    [],
  );
  const table = tableOf(linesOf(season, playerIds, rounds), league.season_days);
  if (table.every(({ points }) => points === 0)) return undefined;
  const { champion, mostImproved } = trophiesOf(table);
  return {
    league_id: league.id,
    number: season.number,
    champion_id: champion?.id ?? null,
    improved_id: mostImproved?.id ?? null,
    lines: JSON.stringify(table.map(({ id, days }): Line => ({ id, days }))),
  };
}

/** Makes a season final, once its last round has closed. */
export async function endSeason(
  write: Write,
  league: LeagueRow,
  season: Season,
  members: Member[],
): Promise<void> {
  const { trx } = write;
  const memberIds = members.map(({ id }) => id);
  // Only a clock that has gone back ends a season twice.
  if (await findSeason(trx, league.id, season.number)) return;
  const judged = await judgeSeason(trx, league, season, memberIds);
  if (!judged) return;
  await lockPlayers(trx, memberIds);
  await trx.insertInto('seasons').values(judged).execute();
  await countTrophies(write, judged, 1);
  for (const id of memberIds) await notify(write, id, 'league_season', league.id, { season: season.number });
}

/** For a final season that has lost a result. Its trophies may change hands. */
export async function judgeAgain(write: Write, league: LeagueRow, season: Season): Promise<void> {
  const { trx } = write;
  const before = await findSeason(trx, league.id, season.number);
  if (!before) return;
  const after = await judgeSeason(
    trx,
    league,
    season,
    linesIn(before).map(({ id }) => id),
  );
  await trx
    .deleteFrom('seasons')
    .where('league_id', '=', league.id)
    .where('number', '=', season.number)
    .execute();
  await countTrophies(write, before, -1);
  if (!after) return;
  await trx.insertInto('seasons').values(after).execute();
  await countTrophies(write, after, 1);
}

async function countTrophies(write: Write, season: SeasonRow, change: 1 | -1): Promise<void> {
  for (const id of [season.champion_id, season.improved_id].filter((each) => each !== null)) {
    const { status } = await write.trx
      .updateTable('players')
      .set((row) => ({ trophies: row('trophies', '+', change) }))
      .where('id', '=', id)
      .returning('status')
      .executeTakeFirstOrThrow();
    if (status !== 'deleted') await appendChange(write, id);
  }
}
