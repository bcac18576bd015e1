import { sql } from 'kysely';
import type { OwnProfile } from '../../shared/protocol/objects.ts';
import type { Changes } from '../../shared/protocol/sync.ts';
import { viewChallenges } from '../challenges/view.ts';
import type { Db } from '../database/database.ts';
import { prepared } from '../database/prepared.ts';
import { signedOut } from '../http/api-error.ts';
import { viewNotifications } from '../notifications/notifications.ts';
import { viewRuns } from '../runs/runs.ts';
import type { Services } from '../services.ts';
import type { Mark } from './cursor.ts';
import { type Entry, type FeedColumn, selectEntries } from './feed.ts';

/** Of the runs' inputs in one page. The longest run fits. */
const MAX_PAGE_BYTES = 1_048_576;
const MAX_VERSION = 2 ** 31 - 1;

/** A player's profile, and the last entry of their feed, at one instant. */
export interface Head extends Mark {
  profile: OwnProfile;
}

const selectHead = prepared((db, $: { playerId: string }) =>
  db
    .selectFrom('players')
    .innerJoin('changes', 'player_id', 'id')
    .select(['version', 'tag', 'username', 'points', 'challenges_sent', 'challenges_won'])
    .select(
      sql<string | null>`(
        select string_agg(other.username, ' ') from blocks join players as other on other.id = blocked_id
        where blocks.player_id = players.id
      )`.as('blocked'),
    )
    .where('id', '=', $.playerId)
    .orderBy('version', 'desc')
    .limit(sql.lit(1)),
);

export async function readHead(db: Db, playerId: string): Promise<Head> {
  const row = (await selectHead(db, { playerId })).at(0);
  // The account was deleted while this request ran.
  if (!row) throw signedOut();
  const profile = {
    username: row.username,
    points: row.points,
    challengesSent: row.challenges_sent,
    challengesWon: row.challenges_won,
    blocked: row.blocked?.split(' ').sort() ?? [],
  };
  return { version: row.version, tag: row.tag, profile };
}

/**
 * One page of the entries between a device's mark and the head that its request found, and then all
 * that were added since: a device sees the effects of its mutations however far behind it is.
 */
export async function readPage(
  { database: { db }, options }: Services,
  playerId: string,
  from: Mark,
  head: Mark,
): Promise<{ entries: Entry[]; reached: Mark }> {
  const upTo = Math.min(head.version, from.version + options.pageSize);
  const backlog = upTo > from.version ? await selectEntries(db, { playerId, after: from.version, upTo }) : [];
  let bytes = 0;
  const page = backlog.filter((entry) => (bytes += entry.run_bytes) <= MAX_PAGE_BYTES);
  const added = await selectEntries(db, {
    playerId,
    after: Math.max(head.version, from.version),
    upTo: MAX_VERSION,
  });

  const pageEnd = page.at(-1) ?? from;
  const isCaughtUp = pageEnd.version >= head.version;
  return { entries: [...page, ...added], reached: (isCaughtUp && added.at(-1)) || pageEnd };
}

/** The objects that some entries name, each once, as they are now. */
export async function readObjects(
  db: Db,
  playerId: string,
  entries: Entry[],
): Promise<Omit<Changes, 'profile'>> {
  const idsIn = (column: FeedColumn): string[] =>
    entries.map((entry) => entry[column]).filter((id) => id !== null);
  return {
    runs: await viewRuns(db, idsIn('run_id')),
    challenges: await viewChallenges(db, playerId, idsIn('challenge_id')),
    notifications: await viewNotifications(db, playerId, idsIn('notification_id')),
  };
}
