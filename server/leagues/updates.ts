// A league's changes are not written into its members' feeds, which would take a hundred writes for one attempt.
// A device's cursor carries the tag of the version that it has of each league, and it is sent what is newer.
// A tag that is unknown, because it is old or was lost in a rollback, brings the whole league again.
import type { Changes } from '../../shared/protocol/sync.ts';
import type { Db } from '../database/database.ts';
import { isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import { roundIdOf } from './derived.ts';
import { leaguesOf } from './members.ts';
import { datesHeld } from './rounds.ts';
import { sightOf, viewLeague } from './view.ts';

/** About half a megabyte. A reply takes no further league once it has this many results and lines of tables. */
const ROWS_PER_PAGE = 4000;

export interface Updates extends Pick<Changes, 'leagues' | 'rounds'> {
  /** What the device has, once it has taken these in. */
  tags: number[];
  more: boolean;
}

const selectVersions = prepared((db, $: Placeholders<{ leagueId: string; tags: number[] }>) =>
  db
    .selectFrom('league_versions')
    .select(['tag', 'version'])
    .where('league_id', '=', $.leagueId)
    .where(isAmong(db, 'tag', $.tags)),
);

const selectFormer = prepared((db, $: Placeholders<{ playerId: string; ids: string[] }>) =>
  db
    .selectFrom('league_members')
    .innerJoin('leagues', 'leagues.id', 'league_id')
    .selectAll('leagues')
    .select(['state', 'since'])
    .where('player_id', '=', $.playerId)
    .where(isAmong(db, 'league_id', $.ids)),
);

/** `namedIds` are the leagues that the same page of the player's feed names: it tells of those that they have left. */
export async function readUpdates(
  db: Db,
  playerId: string,
  tags: number[],
  namedIds: string[],
): Promise<Updates> {
  const leagues = await leaguesOf(db, playerId);
  const goneIds = namedIds.filter((id) => !leagues.some((league) => league.id === id));
  const updates: Updates = {
    ...(await viewRemovals(db, playerId, goneIds, tags.length > 0)),
    tags: [],
    more: false,
  };

  let rows = 0;
  for (const league of leagues) {
    if (tags.includes(league.tag)) {
      updates.tags.push(league.tag);
      continue;
    }
    const had = (await selectVersions(db, { leagueId: league.id, tags })).at(0);
    if (rows >= ROWS_PER_PAGE) {
      if (had) updates.tags.push(had.tag);
      updates.more = true;
      continue;
    }
    const view = await viewLeague(await sightOf(db, league, playerId), had?.version ?? 0);
    updates.leagues.push(view.league);
    updates.rounds.push(...view.rounds);
    updates.tags.push(league.tag);
    // A table is counted from every result of its season.
    rows += view.rounds.reduce(
      (sum, { played }) => sum + played + 1,
      view.league.table.length * league.season_days,
    );
  }
  return updates;
}

async function viewRemovals(
  db: Db,
  playerId: string,
  ids: string[],
  mayHoldRounds: boolean,
): Promise<Pick<Updates, 'leagues' | 'rounds'>> {
  const removals: Pick<Updates, 'leagues' | 'rounds'> = { leagues: [], rounds: [] };
  for (const { state, since, ...league } of ids.length > 0 ? await selectFormer(db, { playerId, ids }) : []) {
    if (state === 'member') continue;
    removals.leagues.push({ id: league.id, removed: true, cause: state });
    for (const date of mayHoldRounds ? datesHeld(league, since) : []) {
      removals.rounds.push({ id: roundIdOf(league, date), leagueId: league.id, removed: true });
    }
  }
  return removals;
}
