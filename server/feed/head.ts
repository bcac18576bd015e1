import { type AliasedRawBuilder, type Expression, type RawBuilder, sql } from 'kysely';
import type { OwnProfile } from '../../shared/protocol/objects.ts';
import { signedOut } from '../core/api-error.ts';
import type { Db } from '../database/database.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { type FindLogin, liveLogin, type Login, type LoginKey } from '../logins/logins.ts';
import type { Mark } from './cursor.ts';

/** The last entry of a player's feed, and their profile at that instant. */
export interface Head extends Mark {
  profile: OwnProfile;
  /** The sum of the tags of their leagues. Null if one of those is due to be turned. */
  leagueSum: number | null;
}

export interface LoginAtHead extends Login {
  head: Head;
}

const lastMark = sql<string | null>`(
  select version || '.' || tag from changes where player_id = players.id order by version desc limit 1
)`;

/** Not a join, which PostgreSQL may begin from the other end until it has statistics. */
const blockedNames = sql<string | null>`(
  select string_agg((select username from players as other where id = blocked_id and status = 'active'), ' ')
  from blocks where player_id = players.id
)`;

const leagueSumAt = (now: Expression<number>): RawBuilder<number | null> => sql`(
  select case when min(due_at) <= ${now} then null else cast(coalesce(sum(leagues.tag), 0) as bigint) end
  from league_members join leagues on leagues.id = league_id
  where league_members.player_id = players.id and state = 'member'
)`;

type LookUps = [
  AliasedRawBuilder<string | null, 'mark'>,
  AliasedRawBuilder<string | null, 'blocked'>,
  AliasedRawBuilder<number | null, 'leagueSum'>,
];

const lookUps = (now: Expression<number>): LookUps => [
  lastMark.as('mark'),
  blockedNames.as('blocked'),
  leagueSumAt(now).as('leagueSum'),
];

const COLUMNS = [
  'points',
  'challenges_sent',
  'challenges_won',
  'trophies',
  'rating',
  'provisional',
  'rated_duels',
  'display_name',
  'challenges_from',
  'is_admin',
] as const;

type HeadRow = Pick<Row<'players'>, (typeof COLUMNS)[number] | 'username'> &
  Pick<Head, 'leagueSum'> &
  Record<'mark' | 'blocked', string | null>;

const selectHead = prepared((db, $: Placeholders<{ playerId: string; now: number }>) =>
  db
    .selectFrom('players')
    .select([...COLUMNS, 'username', ...lookUps($.now)])
    .where('id', '=', $.playerId),
);

const selectLoginAtHead = prepared((db, $: Placeholders<LoginKey>) =>
  liveLogin(db, $).select([...COLUMNS, ...lookUps($.now)]),
);

export async function readHead(db: Db, playerId: string, now = 0): Promise<Head> {
  const [row] = await selectHead(db, { playerId, now });
  return headOf(row);
}

/** With this, a sync that has nothing new is one query. */
export const findLoginAtHead: FindLogin<LoginAtHead> = async (db, key) => {
  const row = (await selectLoginAtHead(db, key)).at(0);
  if (!row) return undefined;
  const { playerId, username, expiresAt } = row;
  return { id: key.id, playerId, username, expiresAt, head: headOf(row) };
};

function headOf(row: HeadRow): Head {
  // The account was deleted while this request ran.
  if (row.mark === null) throw signedOut();
  const [version, tag] = row.mark.split('.');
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
  return { version: Number(version), tag, profile, leagueSum: row.leagueSum };
}
