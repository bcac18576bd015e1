import { type Expression, type RawBuilder, sql } from 'kysely';
import type { OwnProfile } from '../../shared/protocol/objects.ts';
import { signedOut } from '../core/api-error.ts';
import type { Db } from '../database/database.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import type { Mark } from './cursor.ts';

/** The last entry of a player's feed, and their profile at that instant. */
export interface Head extends Mark {
  profile: OwnProfile;
  /** The sum of the tags of their leagues. Null if one of those is due to be turned. */
  leagueSum: number | null;
}

const isLastEntry = sql<boolean>`version = (select max(version) from changes where player_id = players.id)`;

const blockedNames = sql<string | null>`(
  select string_agg(other.username, ' ') from blocks join players as other on other.id = blocked_id
  where blocks.player_id = players.id and other.status = 'active'
)`;

const leagueSumAt = (now: Expression<number>): RawBuilder<number | null> => sql`(
  select case when min(due_at) <= ${now} then null else cast(coalesce(sum(leagues.tag), 0) as bigint) end
  from league_members join leagues on leagues.id = league_id
  where league_members.player_id = players.id and state = 'member'
)`;

const selectHead = prepared((db, $: Placeholders<{ playerId: string; now: number }>) =>
  db
    .selectFrom('players')
    .innerJoin('changes', 'changes.player_id', 'players.id')
    .select(['version', 'tag', 'username', 'points', 'challenges_sent', 'challenges_won'])
    .select(['rating', 'provisional', 'rated_duels', 'display_name', 'challenges_from', 'is_admin'])
    .select(['trophies', blockedNames.as('blocked'), leagueSumAt($.now).as('leagueSum')])
    .where('id', '=', $.playerId)
    .where(isLastEntry),
);

export async function readHead(db: Db, playerId: string, now = 0): Promise<Head> {
  const row = (await selectHead(db, { playerId, now })).at(0);
  // The account was deleted while this request ran.
  if (!row) throw signedOut();
  const profile = {
    username: row.username,
    displayName: row.display_name ?? undefined,
    points: row.points,
    challengesSent: row.challenges_sent,
    challengesWon: row.challenges_won,
    trophies: row.trophies || undefined,
    rating: row.rating,
    provisional: row.provisional === 1,
    ratedDuels: row.rated_duels,
    admin: row.is_admin ? (true as const) : undefined,
    blocked: row.blocked?.split(' ').sort() ?? [],
    challengesFrom: row.challenges_from === 'anyone' ? undefined : row.challenges_from,
  };
  return { version: row.version, tag: row.tag, profile, leagueSum: row.leagueSum };
}
