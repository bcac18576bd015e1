import type { Db } from '../database/database.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import type { LeagueRow } from './store.ts';

export type Membership = Row<'league_members'>;

export interface Member extends Pick<Membership, 'since' | 'muted'> {
  id: string;
  username: string;
}

const selectMembers = prepared((db, $: Placeholders<{ leagueId: string }>) =>
  db
    .selectFrom('league_members')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['id', 'username', 'since', 'muted'])
    .where('league_id', '=', $.leagueId)
    .where('state', '=', 'member')
    .where('status', '=', 'active')
    .orderBy('seat'),
);

const selectMembership = prepared((db, $: Placeholders<{ leagueId: string; playerId: string }>) =>
  db
    .selectFrom('league_members')
    .selectAll()
    .where('league_id', '=', $.leagueId)
    .where('player_id', '=', $.playerId),
);

const selectLeagues = prepared((db, $: Placeholders<{ playerId: string }>) =>
  db
    .selectFrom('league_members')
    .innerJoin('leagues', 'leagues.id', 'league_id')
    .selectAll('leagues')
    .where('player_id', '=', $.playerId)
    .where('state', '=', 'member')
    .orderBy('league_id'),
);

/** In the order in which they joined. A disabled player keeps their seat, and is left out. */
export const membersOf = (db: Db, leagueId: string): Promise<Member[]> => selectMembers(db, { leagueId });

export const leaguesOf = (db: Db, playerId: string): Promise<LeagueRow[]> => selectLeagues(db, { playerId });

/** Present or past. */
export async function findMembership(
  db: Db,
  leagueId: string,
  playerId: string,
): Promise<Membership | undefined> {
  return (await selectMembership(db, { leagueId, playerId })).at(0);
}

export async function isMember(db: Db, leagueId: string, playerId: string): Promise<boolean> {
  return (await findMembership(db, leagueId, playerId))?.state === 'member';
}

/** How many seats a league has filled, or a player holds. */
export async function countSeats(db: Db, column: 'league_id' | 'player_id', id: string): Promise<number> {
  const { count } = await db
    .selectFrom('league_members')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where(column, '=', id)
    .where('state', '=', 'member')
    .executeTakeFirstOrThrow();
  return count;
}
