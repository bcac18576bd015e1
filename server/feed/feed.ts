// Each player has a feed: one numbered entry for every change that their devices must learn of.
// An entry only names objects. It is also how all of a player's runs and challenges are found.
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Db } from '../database/database.ts';
import { columns, prepared } from '../database/prepared.ts';
import type { Row, Schema } from '../database/schema.ts';
import type { Write } from '../core/services.ts';

const TAG_DIGITS = 16;

export type FeedColumn = 'run_id' | 'challenge_id' | 'notification_id';
type Subject = Pick<Row<'changes'>, FeedColumn | 'run_bytes'>;
export type Entry = Omit<Row<'changes'>, 'player_id'>;

const insertEntry = prepared((db, $: Omit<Row<'changes'>, 'version'>) =>
  db.insertInto('changes').values({
    ...columns($, 'player_id', 'tag', 'run_id', 'challenge_id', 'notification_id', 'run_bytes'),
    version: sql`(select coalesce(max(version), 0) + 1 from changes where player_id = ${$.player_id})`,
  }),
);

export const selectEntries = prepared((db, $: { playerId: string; after: number; upTo: number }) =>
  db
    .selectFrom('changes')
    .select(['version', 'tag', 'run_id', 'challenge_id', 'notification_id', 'run_bytes'])
    .where('player_id', '=', $.playerId)
    .where('version', '>', $.after)
    .where('version', '<=', $.upTo)
    .orderBy('version'),
);

/** Raises the player's version. The caller holds their lock, so versions commit in order. */
export async function appendChange(
  write: Write,
  playerId: string,
  subject: Partial<Subject> = {},
): Promise<void> {
  const { run_id = null, challenge_id = null, notification_id = null, run_bytes = 0 } = subject;
  const tag = write.randomHex(TAG_DIGITS);
  await insertEntry(write.trx, {
    player_id: playerId,
    tag,
    run_id,
    challenge_id,
    notification_id,
    run_bytes,
  });
  write.news.playerIds.add(playerId);
}

/** A query for the ids of all of a player's objects of one kind. An id may come more than once. */
export function idsInFeed(
  db: Db,
  playerId: string,
  column: FeedColumn,
): SelectQueryBuilder<Schema, 'changes', { id: string }> {
  return db
    .selectFrom('changes')
    .select(({ ref }) => ref(column).$notNull().as('id'))
    .where('player_id', '=', playerId)
    .where(column, 'is not', null);
}
