// Making an account and setting its password, for the routes and the host. Callers validate a new name or password.
import { usernameKey } from '../../shared/protocol/names.ts';
import type { User } from '../../shared/protocol/objects.ts';
import { ApiError } from '../core/api-error.ts';
import { findPlayer } from '../players/players.ts';
import { newId, type Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';
import { endLogins, type Login } from '../logins/logins.ts';
import type { Db } from '../database/database.ts';
import { findRenamed } from '../players/former-names.ts';
import { endBriefCodes } from '../logins/codes.ts';
import { storedRequestId } from './repeats.ts';

export async function insertPlayer(
  write: Write,
  username: string,
  passwordHash: string,
  requestId?: string,
): Promise<User> {
  await requireFreeName(write.trx, username);
  const id = newId(write);
  await write.trx
    .insertInto('players')
    .values({
      id,
      username,
      username_key: usernameKey(username),
      password_hash: passwordHash,
      password_request: storedRequestId(requestId),
      status: 'active',
      points: 0,
      challenges_sent: 0,
      challenges_won: 0,
      created_at: write.now,
    })
    .execute();
  await appendChange(write, id);
  return { id, username };
}

/** A name is given out once: neither deleting nor renaming its player frees it. */
export async function requireFreeName(db: Db, username: string): Promise<void> {
  if ((await findPlayer(db, username)) ?? (await findRenamed(db, username))) {
    throw new ApiError('username_taken', 'name_taken', { name: username });
  }
}

/** Ends every login but the spared one, and any link or reset code. */
export async function setPassword(
  write: Write,
  playerId: string,
  passwordHash: string,
  spared?: Login,
  requestId?: string,
): Promise<void> {
  await storePassword(write, playerId, passwordHash, requestId);
  await endLogins(write, playerId, spared);
  await endBriefCodes(write, playerId);
}

export async function storePassword(
  write: Write,
  playerId: string,
  passwordHash: string,
  requestId?: string,
): Promise<void> {
  await write.trx
    .updateTable('players')
    .set({ password_hash: passwordHash, password_request: storedRequestId(requestId) })
    .where('id', '=', playerId)
    .execute();
}
