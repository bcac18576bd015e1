import { usernameKey } from '../../shared/protocol/names.ts';
import type { User } from '../../shared/protocol/objects.ts';
import type { Db } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import { ApiError } from '../core/api-error.ts';
import type { Call } from '../http/call.ts';
import { clientAddress } from '../http/client.ts';
import { type Limit, limitMisses } from '../http/strikes.ts';
import { findPlayer } from '../players/players.ts';
import type { Write } from '../core/services.ts';
import { MINUTE_MS } from '../base/time.ts';
import { matchesHash } from './passwords.ts';

/**
 * The tight limit is on one name from one address, so that a mistyped password locks out neither the
 * rest of a household nor the same player elsewhere. The loose ones stop guessing that is spread out.
 */
function limitsFor(address: string, username: string): Limit[] {
  const name = usernameKey(username);
  return [
    { key: `password from ${address} for ${name}`, max: 10, windowMs: 5 * MINUTE_MS },
    { key: `password for ${name}`, max: 100, windowMs: 15 * MINUTE_MS },
    { key: `password from ${address}`, max: 300, windowMs: 5 * MINUTE_MS },
  ];
}

/** Proof that a caller knew an account's password. */
export interface Owner {
  user: User;
  passwordHash: string;
}

export async function checkPassword(
  { services, context }: Call,
  username: string,
  password: string,
): Promise<Owner> {
  const { db } = services.database;
  const limits = limitsFor(clientAddress(context, services.options), username);
  const owner = await limitMisses(services, 'too_many_passwords', limits, async () => {
    const player = await findPlayer(db, username);
    if (player?.status === 'disabled') {
      throw new ApiError('bad_credentials', 'account_disabled');
    }
    if (player?.status === 'deleted') throw new ApiError('bad_credentials', 'account_deleted');
    const passwordHash = player && (await passwordHashOf(db, player.id));
    if (!passwordHash || !(await matchesHash(password, passwordHash))) return undefined;
    return { user: { id: player.id, username: player.username }, passwordHash };
  });
  if (!owner) throw wrongPassword();
  return owner;
}

/** Hashing is slow, so a write checks that the account was not changed or closed in the meantime. */
export async function lockOwner({ trx }: Write, { user, passwordHash }: Owner): Promise<void> {
  await lockPlayers(trx, [user.id]);
  if ((await passwordHashOf(trx, user.id)) !== passwordHash) throw wrongPassword();
}

/** Only an account that may sign in has one. */
async function passwordHashOf(db: Db, playerId: string): Promise<string | undefined> {
  const player = await db
    .selectFrom('players')
    .select('password_hash')
    .where('id', '=', playerId)
    .where('status', '=', 'active')
    .executeTakeFirst();
  return player?.password_hash ?? undefined;
}

function wrongPassword(): ApiError {
  return new ApiError('bad_credentials', 'wrong_password');
}
