import { addDays } from '../../shared/leagues/days.ts';
import { seasonOn } from '../../shared/leagues/seasons.ts';
import { pageUrl } from '../../shared/protocol/addresses.ts';
import type { Voice } from '../base/voices.ts';
import type { Db } from '../database/database.ts';
import { calendarOf, type LeagueRow } from '../leagues/store.ts';
import { namer } from '../players/display-names.ts';
import type { Alert } from './reader.ts';

/** From a season's last day to the one at whose start its last round closes. */
const DAYS_UNTIL_FINAL = 3;

/** One for each of those leagues that the player is still in, has not muted, and has yet to play today. */
export async function roundAlerts(
  db: Db,
  playerId: string,
  leagueIds: string[],
  voice: Voice,
): Promise<Alert[]> {
  if (leagueIds.length === 0) return [];
  const leagues = await db
    .selectFrom('leagues')
    .innerJoin('league_members as seat', 'seat.league_id', 'id')
    .leftJoin('round_results as result', (join) =>
      join
        .onRef('result.league_id', '=', 'id')
        .onRef('result.date', '=', 'today')
        .on('result.player_id', '=', playerId),
    )
    .selectAll('leagues')
    .where('id', 'in', leagueIds)
    .where(({ and }) => and({ 'seat.player_id': playerId, state: 'member', muted: 0 }))
    .where('result.score', 'is', null)
    .execute();
  const { say, PUSH_LEAGUES: WORDS } = voice;
  const alerts: Alert[] = [];
  for (const league of leagues) {
    const won = await findNewChampion(db, league);
    const name = won && (await namer(db, [won.username], voice))(won.username);
    alerts.push({
      title: say(WORDS.roundIsOpen, { league: league.name }),
      body: won ? say(WORDS.champion, { name: name!, number: won.number }) : say(WORDS.terms),
      url: pageUrl('/leagues/:id', { id: league.id }),
    });
  }
  return alerts;
}

/** Of the season that became final last night, if one did. */
async function findNewChampion(
  db: Db,
  league: LeagueRow,
): Promise<{ username: string; number: number } | undefined> {
  const date = addDays(league.today, -DAYS_UNTIL_FINAL);
  const { number, lastDate } = seasonOn(calendarOf(league), date);
  if (date !== lastDate) return undefined;
  return db
    .selectFrom('seasons')
    .innerJoin('players', 'players.id', 'champion_id')
    .select(['username', 'number'])
    .where(({ and }) => and({ league_id: league.id, number, status: 'active' }))
    .executeTakeFirst();
}
