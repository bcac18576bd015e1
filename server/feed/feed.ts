// Each player has a feed: one numbered entry for every change that their devices must learn of.
// An entry only names objects. It is also how all of a player's objects are found.
import { sql } from 'kysely';
import type { ObjectKind } from '../../shared/protocol/kinds.ts';
import type { Appended, Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { columns, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';

const TAG_DIGITS = 16;

export const MAX_PAGE_ENTRIES = 500;
/** The longest run fits. */
export const MAX_PAGE_BYTES = 1_048_576;

/** The id of at most one object of each kind. An entry that names none changed only the profile. */
interface Named extends Partial<Record<ObjectKind, string>> {
  /** The object is named by an earlier entry too, and all that has changed in it is a player's name. */
  isRetold?: true;
}

export interface Entry extends Pick<Row<'changes'>, 'version' | 'tag' | 'bytes'> {
  objects: Named;
}

const insertEntry = prepared((db, $: Placeholders<Omit<Row<'changes'>, 'version'>>) =>
  db.insertInto('changes').values({
    ...columns($, 'player_id', 'tag', 'objects', 'bytes'),
    version: sql`(select coalesce(max(version), 0) + 1 from changes where player_id = ${$.player_id})`,
  }),
);

const selectEntries = prepared((db, $: Placeholders<{ playerId: string; after: number; upTo: number }>) =>
  db
    .selectFrom('changes')
    .select(['version', 'tag', 'objects', 'bytes'])
    .where('player_id', '=', $.playerId)
    .where('version', '>', $.after)
    .where('version', '<=', $.upTo)
    .orderBy('version'),
);

/**
 * Raises the player's version. The caller holds their lock, so versions commit in order.
 * `bytes` is for an object that can be large, such as a run.
 */
export async function appendChange(
  write: Write,
  playerId: string,
  objects: Named = {},
  bytes = 0,
  shown?: Appended['shown'],
): Promise<void> {
  const tag = write.randomHex(TAG_DIGITS);
  await insertEntry(write.trx, { player_id: playerId, tag, objects: JSON.stringify(objects), bytes });
  write.news.playerIds.add(playerId);
  write.appended.push({ playerId, shown });
}

/** The entries that follow a version: as many as `count` and `maxBytes` allow. */
export async function readEntries(
  db: Db,
  playerId: string,
  after: number,
  count = MAX_PAGE_ENTRIES,
  maxBytes = MAX_PAGE_BYTES,
): Promise<Entry[]> {
  const rows = count > 0 ? await selectEntries(db, { playerId, after, upTo: after + count }) : [];
  let bytes = 0;
  return rows
    .filter((row) => (bytes += row.bytes) <= maxBytes)
    .map((row) => ({ ...row, objects: JSON.parse(row.objects) }));
}

/** The objects of one kind that some entries name, each once. */
export function idsIn(entries: Entry[], kind: ObjectKind): string[] {
  return [...new Set(entries.flatMap(({ objects }) => objects[kind] ?? []))];
}

/** The ids of all of a player's objects of one kind, each once, oldest first. Each list fits in a page. */
export async function* idsInFeed(db: Db, playerId: string, kind: ObjectKind): AsyncGenerator<string[]> {
  const seen = new Set<string>();
  let entries = await readEntries(db, playerId, 0);
  while (entries.length > 0) {
    const ids = idsIn(entries, kind).filter((id) => !seen.has(id));
    for (const id of ids) seen.add(id);
    yield ids;
    entries = await readEntries(db, playerId, entries.at(-1)!.version);
  }
}
