import { type RawBuilder, sql } from 'kysely';
import type { Account } from '../../shared/protocol/admin.ts';
import { cleanUsername, usernameKey } from '../../shared/protocol/names.ts';
import type { ReplyOf } from '../../shared/protocol/routes.ts';
import { isoTime } from '../base/time.ts';
import type { Db } from '../database/database.ts';
import type { Row } from '../database/schema.ts';
import { searchKey } from '../../shared/protocol/display-names.ts';

/** In the order of their usernames. `q` is any part of a username or a display name. */
export async function listAccounts(
  db: Db,
  { q = '', after = '' }: { q?: string; after?: string },
  limit: number,
): Promise<ReplyOf<'GET /admin/players'>> {
  const part = withoutControls(cleanUsername(q));
  const shown = searchKey(part);
  const rows = await db
    .selectFrom('players')
    .selectAll()
    .where('status', '!=', 'deleted')
    .where('username_key', '>', withoutControls(usernameKey(after)))
    .where(({ or }) =>
      or([holds('username_key', usernameKey(part)), ...(shown ? [holds('display_key', shown)] : [])]),
    )
    .orderBy('username_key')
    .limit(limit + 1)
    .execute();
  return { players: rows.slice(0, limit).map(viewAccount), more: rows.length > limit };
}

const holds = (column: string, text: string): RawBuilder<boolean> =>
  sql`${sql.ref(column)} like ${`%${text.replace(/[!%_]/g, '!$&')}%`} escape '!'`;

/** No name has one, and PostgreSQL refuses a NUL. */
const withoutControls = (text: string): string => text.replace(/\p{Cc}/gu, '');

export function viewAccount(row: Row<'players'>): Account {
  return {
    username: row.username,
    displayName: row.display_name,
    status: row.status === 'active' ? 'active' : 'disabled',
    isAdmin: row.is_admin === 1,
    points: row.points,
    createdAt: isoTime(row.created_at),
  };
}
