import { seasonNumbered, seasonOn } from '../../shared/leagues/seasons.ts';
import type { League, Round } from '../../shared/protocol/leagues.ts';
import type { Db } from '../database/database.ts';
import { leaguesOf } from './members.ts';
import { viewRounds } from './round-view.ts';
import { roundsBetween, scoreRounds } from './rounds.ts';
import { calendarOf } from './store.ts';
import { sightOf, viewLeague } from './view.ts';

export async function* exportLeagues(db: Db, playerId: string): AsyncGenerator<League[]> {
  for (const league of await leaguesOf(db, playerId))
    yield [(await viewLeague(await sightOf(db, league, playerId))).league];
}

/** Every round that the player's leagues have had, as they may see it, a season at a time. */
export async function* exportRounds(db: Db, playerId: string): AsyncGenerator<Round[]> {
  for (const league of await leaguesOf(db, playerId)) {
    const sight = await sightOf(db, league, playerId);
    const calendar = calendarOf(league);
    // The rounds that are made ahead may be the next season's.
    const last = seasonOn(calendar, league.today).number + 1;
    for (let number = 1; number <= last; number++) {
      const { firstDate, lastDate } = seasonNumbered(calendar, number);
      yield await viewRounds(
        sight,
        await scoreRounds(db, await roundsBetween(db, league.id, firstDate, lastDate), sight.members),
      );
    }
  }
}
