import type { Device } from '../../shared/protocol/getting-in-routes.ts';
import { isoTime } from '../base/time.ts';
import type { Db } from '../database/database.ts';
import type { Login } from './logins.ts';

/** The one that asks, and then the others by their last use. */
export async function listDevices(db: Db, asker: Login, now: number): Promise<Device[]> {
  const rows = await db
    .selectFrom('logins')
    .selectAll()
    .where('player_id', '=', asker.playerId)
    .where('expires_at', '>', now)
    .orderBy('used_at', 'desc')
    .orderBy('id')
    .execute();
  const devices = rows.map((row) => ({
    id: row.id,
    current: row.id === asker.id,
    browser: row.browser ?? undefined,
    system: row.system ?? undefined,
    createdAt: row.created_at === null ? undefined : isoTime(row.created_at),
    usedAt: isoTime(row.used_at),
  }));
  return devices.sort((a, b) => Number(b.current) - Number(a.current));
}
