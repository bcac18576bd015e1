import { type RawBuilder, sql } from 'kysely';
import { DELETED_NAME, USERNAME_PATTERN, usernameKey } from '../../shared/protocol/names.ts';
import { type Db, dialectOf } from '../database/database.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';

export type Player = Pick<Row<'players'>, 'id' | 'username' | 'status' | 'challenges_from'>;

const selectByKey = prepared((db, $: Placeholders<{ key: string }>) =>
  db
    .selectFrom('players')
    .select(['id', 'username', 'status', 'challenges_from'])
    .where('username_key', '=', $.key),
);

/** In the order of `lockPlayers`. A row that it had to wait for is read as it then is. */
const selectPairForUpdate = prepared((db, $: Placeholders<{ key: string; askerId: string | null }>) =>
  db
    .selectFrom('players')
    .select(['id', 'username', 'status', 'challenges_from'])
    .where((row) => row('username_key', '=', $.key).or('id', '=', $.askerId))
    .orderBy('id')
    .forNoKeyUpdate(),
);

/** By a name as somebody typed it. Disabled and deleted players are found too. */
export async function findPlayer(db: Db, typed: string): Promise<Player | undefined> {
  if (!USERNAME_PATTERN.test(typed.trim())) return undefined;
  return (await selectByKey(db, { key: usernameKey(typed) })).at(0);
}

/** Locks the player of that name, together with the one who names them. */
export async function lockPlayerNamed(
  trx: Db,
  typed: string,
  askerId: string | null = null,
): Promise<Player | undefined> {
  if (dialectOf(trx) === 'sqlite' || !USERNAME_PATTERN.test(typed.trim())) return findPlayer(trx, typed);
  const key = usernameKey(typed);
  return (await selectPairForUpdate(trx, { key, askerId })).find(
    ({ username }) => usernameKey(username) === key,
  );
}

/** SQL for the name that others see, of the player whose id is in `column`. A disabled one looks deleted. */
export function shownName<Name extends string | null = string>(column: string): RawBuilder<Name> {
  return sql`(
    select case status when 'active' then username else ${sql.lit(DELETED_NAME)} end
    from players where players.id = ${sql.ref(column)}
  )`;
}

export async function isActive(db: Db, playerId: string): Promise<boolean> {
  const player = await db
    .selectFrom('players')
    .select('status')
    .where('id', '=', playerId)
    .executeTakeFirst();
  return player?.status === 'active';
}

export async function isAdmin(db: Db, playerId: string): Promise<boolean> {
  const player = await db
    .selectFrom('players')
    .select('is_admin')
    .where('id', '=', playerId)
    .executeTakeFirst();
  return player?.is_admin === 1;
}

/** Those who have not deleted their accounts, and so still have a feed. */
export async function stillHere(db: Db, playerIds: (string | null)[]): Promise<string[]> {
  const ids = playerIds.filter((id) => id !== null);
  if (ids.length === 0) return [];
  const players = db.selectFrom('players').select('id').where('id', 'in', ids);
  return (await players.where('status', '!=', 'deleted').execute()).map(({ id }) => id);
}
