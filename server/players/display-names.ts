import { formatPlayer, searchKey } from '../../shared/protocol/display-names.ts';
import { usernameKey } from '../../shared/protocol/names.ts';
import type { NamedPlayer } from '../../shared/protocol/profiles.ts';
import type { Voice } from '../base/voices.ts';
import type { Db } from '../database/database.ts';
import { isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';

/** What to set in a player's row, to give them this display name or none. */
export function displayColumns(name: string | null): Pick<Row<'players'>, 'display_name' | 'display_key'> {
  return { display_name: name, display_key: name === null ? null : searchKey(name) };
}

export function viewNamed(row: Pick<Row<'players'>, 'username' | 'display_name'>): NamedPlayer {
  return { username: row.username, displayName: row.display_name ?? undefined };
}

const selectNamed = prepared((db, $: Placeholders<{ keys: string[] }>) =>
  db
    .selectFrom('players')
    .select(['username', 'display_name'])
    .where(isAmong(db, 'username_key', $.keys))
    .where('status', '=', 'active')
    .where('display_name', 'is not', null),
);

/** Those of these players who have a display name. */
export async function findDisplayNames(db: Db, usernames: string[]): Promise<NamedPlayer[]> {
  return (await selectNamed(db, { keys: usernames.map(usernameKey) })).map(viewNamed);
}

/** Looks the players up once, and gives a way to write each of them in plain text. */
export async function namer(
  db: Db,
  usernames: string[],
  voice: Voice,
): Promise<(username: string) => string> {
  const named = await findDisplayNames(db, usernames);
  const displayNames = new Map(named.map(({ username, displayName }) => [username, displayName]));
  return (username) => formatPlayer(username, displayNames.get(username), voice);
}
