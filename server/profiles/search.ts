import { searchKey } from '../../shared/protocol/display-names.ts';
import { findUsername, usernameKey } from '../../shared/protocol/names.ts';
import type { NamedPlayer } from '../../shared/protocol/profiles.ts';
import type { Db } from '../database/database.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import { viewNamed } from '../players/display-names.ts';

const MAX_MATCHES = 10;
/** A pasted link to a profile fits. */
const MAX_TYPED_LENGTH = 1000;
const PREFIX_PATTERN = /^\w{1,20}$/;
const LAST_CHARACTER = '\u{10ffff}';

/** A range and not `like`, so that the index serves it and an underscore is no wildcard. */
function startingWith(
  key: 'username_key' | 'display_key',
): (db: Db, start: string) => Promise<NamedPlayer[]> {
  const select = prepared((db, $: Placeholders<{ first: string; last: string }>) =>
    db
      .selectFrom('players')
      .select(['username', 'display_name'])
      .where(key, '>=', $.first)
      .where(key, '<', $.last)
      .where('status', '=', 'active')
      .orderBy(key)
      .orderBy('username_key')
      .limit(MAX_MATCHES),
  );
  return async (db, start) =>
    (await select(db, { first: start, last: start + LAST_CHARACTER })).map(viewNamed);
}

const withUsername = startingWith('username_key');
const withDisplayName = startingWith('display_key');

export async function searchUsernames(db: Db, typed: string): Promise<NamedPlayer[]> {
  const start = usernameKey(typed);
  return PREFIX_PATTERN.test(start) ? withUsername(db, start) : [];
}

/** "Ann Lee" finds `ann_lee`, `AnnLee`, and a player who is shown as "Ánn Lee". Usernames come first. */
export async function searchNames(db: Db, typed: string): Promise<NamedPlayer[]> {
  if (typed.length > MAX_TYPED_LENGTH) return [];
  const name = findUsername(typed);
  const key = searchKey(typed);
  const spellings = new Set([name.replace(/\s+/g, '_'), name.replace(/\s/g, '')]);
  const lists = await Promise.all([
    ...[...spellings].map((spelling) => searchUsernames(db, spelling)),
    key ? withDisplayName(db, key) : [],
  ]);
  return [...new Map(lists.flat().map((player) => [player.username, player])).values()];
}
