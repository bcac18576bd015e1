// What hosts have done, and who did it. An entry is committed with its action.
import type { LogEntry } from '../../shared/protocol/admin.ts';
import type { Export } from '../../shared/protocol/export.ts';
import type { LoggedAction } from '../../shared/protocol/moderation.ts';
import { isoTime } from '../base/time.ts';
import type { Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';

/** An admin at the page, or else whoever runs a command. */
export interface Actor {
  adminId?: string;
  shellUser?: string;
}

export async function logAction(
  { trx, now }: Write,
  { adminId, shellUser }: Actor,
  action: LoggedAction,
  playerId: string | null,
  detail?: string,
): Promise<void> {
  const next = trx
    .selectFrom('host_log')
    .select((eb) => eb(eb.fn.coalesce(eb.fn.max<number>('number'), eb.lit(0)), '+', 1).as('next'));
  const entry = {
    created_at: now,
    admin_id: adminId,
    shell_user: shellUser,
    action,
    player_id: playerId,
    detail,
  };
  const insert = trx
    .insertInto('host_log')
    .values({ number: next, ...entry })
    .onConflict((conflict) => conflict.doNothing())
    .returning('number');
  // Another process may take the number first.
  while (!(await insert.executeTakeFirst()));
}

/** The newest first, from below a number. */
export async function readLog(db: Db, limit: number, before?: number): Promise<LogEntry[]> {
  const rows = await db
    .selectFrom('host_log')
    .leftJoin('players as admin', 'admin.id', 'admin_id')
    .leftJoin('players as player', 'player.id', 'player_id')
    .select(['number', 'host_log.created_at', 'shell_user', 'action', 'detail'])
    .select(['admin.username as admin', 'player.username as player'])
    .$if(before !== undefined, (query) => query.where('number', '<', before!))
    .orderBy('number', 'desc')
    .limit(limit)
    .execute();
  return rows.map(({ created_at, shell_user, ...entry }) => ({
    ...entry,
    at: isoTime(created_at),
    shellUser: shell_user,
  }));
}

/** What was done to a player, for their export. It leaves out who did it. */
export async function actionsAbout(db: Db, playerId: string): Promise<Export['hostActions']> {
  const rows = await db
    .selectFrom('host_log')
    .select(['action', 'detail', 'created_at'])
    .where('player_id', '=', playerId)
    .where('action', '!=', 'dismiss')
    .orderBy('number')
    .execute();
  return rows.map(({ created_at, ...entry }) => ({ ...entry, createdAt: isoTime(created_at) }));
}

/** For a deleted account. That something was done to it stays on record. */
export async function forgetDetailsAbout(trx: Db, playerId: string): Promise<void> {
  await trx.updateTable('host_log').set({ detail: null }).where('player_id', '=', playerId).execute();
}
