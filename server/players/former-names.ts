import { USERNAME_PATTERN, usernameKey } from '../../shared/protocol/names.ts';
import type { Db } from '../database/database.ts';
import type { Player } from './players.ts';

/** The player who had this name until the host renamed them, as they are called today. */
export async function findRenamed(db: Db, typed: string): Promise<Player | undefined> {
  if (!USERNAME_PATTERN.test(typed.trim())) return undefined;
  return db
    .selectFrom('former_names')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['id', 'username', 'status', 'challenges_from'])
    .where('former_names.username_key', '=', usernameKey(typed))
    .executeTakeFirst();
}
