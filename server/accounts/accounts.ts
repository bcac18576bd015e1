// Making and managing accounts, for the routes and the host's commands. Callers validate a new name or password.
import { usernameKey } from '../../shared/protocol/names.ts';
import type { User } from '../../shared/protocol/objects.ts';
import { ApiError } from '../core/api-error.ts';
import { findPlayer, lockPlayerNamed } from '../players/players.ts';
import { newId, type Services, transact, type Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';
import { reenterRuns } from '../leaderboards/reentry.ts';
import { endLogins, type Login } from '../logins/logins.ts';
import { hashPassword } from './passwords.ts';
import type { Db } from '../database/database.ts';
import { findRenamed } from '../players/former-names.ts';
import { endBriefCodes, forgetCodes } from '../logins/codes.ts';
import { storedRequestId } from './repeats.ts';

export async function createAccount(services: Services, username: string, password: string): Promise<User> {
  const passwordHash = await hashPassword(services, password);
  return transact(services, (write) => insertPlayer(write, username, passwordHash));
}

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

/** It also undoes `disableAccount`. */
export async function resetPassword(services: Services, username: string, password: string): Promise<void> {
  const passwordHash = await hashPassword(services, password);
  const playerId = await transact(services, async (write) => {
    const id = await lockAccount(write, username);
    await setPassword(write, id, passwordHash);
    await forgetCodes(write, id);
    return id;
  });
  await reenterRuns(services, playerId);
}

/** Ends every login but the spared one, and any link or reset code. It also lets a disabled account back in. */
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
    .set({ password_hash: passwordHash, password_request: storedRequestId(requestId), status: 'active' })
    .where('id', '=', playerId)
    .execute();
}

/** Signs the player out and hides them. Their live challenges run on to their deadlines. */
export function disableAccount(services: Services, username: string): Promise<void> {
  return transact(services, async (write) => {
    const id = await lockAccount(write, username);
    await write.trx.updateTable('players').set({ status: 'disabled' }).where('id', '=', id).execute();
    await write.trx.deleteFrom('bests').where('player_id', '=', id).execute();
    await endLogins(write, id);
  });
}

async function lockAccount({ trx }: Write, username: string): Promise<string> {
  const player = await lockPlayerNamed(trx, username);
  if (!player || player.status === 'deleted') throw new ApiError('not_found', 'no_such_player');
  return player.id;
}
