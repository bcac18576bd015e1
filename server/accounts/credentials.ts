import { usernameKey } from '../../shared/protocol/names.ts';
import type { User } from '../../shared/protocol/objects.ts';
import type { Db } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import { ApiError } from '../core/api-error.ts';
import type { Call } from '../http/call.ts';
import { clientAddress } from '../http/client.ts';
import { type Limit, limitMisses } from '../http/strikes.ts';
import { findPlayer, isActive } from '../players/players.ts';
import type { Write } from '../core/services.ts';
import { MINUTE_MS } from '../base/time.ts';
import { matchesHash } from './passwords.ts';
import { findRenamed } from '../players/former-names.ts';

type CodeKind = 'recovery code' | 'link code';

/** Finds something truthy if the code opens that player's account. */
type Judge<Finding> = (db: Db, playerId: string, now: number) => Promise<Finding | undefined>;

/**
 * The tight limit is on one name from one address, so that a mistyped password locks out neither the
 * rest of a household nor the same player elsewhere. The loose ones stop guessing that is spread out.
 * Each kind of secret is counted apart, so that guesses at one leave the others open to their owner.
 */
function limitsFor({ services, context }: Call, secret: 'password' | CodeKind, username: string): Limit[] {
  const [address, name] = [clientAddress(context, services.options), usernameKey(username)];
  return [
    { key: `${secret} from ${address} for ${name}`, max: 10, windowMs: 5 * MINUTE_MS },
    { key: `${secret} for ${name}`, max: 100, windowMs: 15 * MINUTE_MS },
    { key: `${secret} from ${address}`, max: 300, windowMs: 5 * MINUTE_MS },
  ];
}

/** Proof that a caller knew an account's password. */
export interface Owner {
  user: User;
  passwordHash: string;
}

export async function checkPassword(call: Call, username: string, password: string): Promise<Owner> {
  const { services } = call;
  const { db } = services.database;
  const limits = limitsFor(call, 'password', username);
  const owner = await limitMisses(services, 'too_many_passwords', limits, async () => {
    const named = await findPlayer(db, username);
    const player = named ?? (await findRenamed(db, username));
    // No password is left to tell its owner by, and a private server tells a stranger nothing.
    if (player?.status === 'deleted' && !services.options.isPrivate) {
      throw new ApiError('bad_credentials', 'account_deleted');
    }
    const passwordHash = player && (await passwordHashOf(db, player.id));
    if (!passwordHash || !(await matchesHash(password, passwordHash))) return undefined;
    // Only its owner is told what has become of an account.
    if (player.status === 'disabled') throw new ApiError('bad_credentials', 'account_disabled');
    if (!named) throw new ApiError('bad_credentials', 'account_renamed', { name: player.username });
    return { user: { id: player.id, username: player.username }, passwordHash };
  });
  if (!owner) throw wrongPassword();
  return owner;
}

/** Hashing is slow, so a write checks that the account was not changed or closed in the meantime. */
export async function lockOwner({ trx }: Write, { user, passwordHash }: Owner): Promise<User> {
  await lockPlayers(trx, [user.id]);
  const isUnchanged = (await isActive(trx, user.id)) && (await passwordHashOf(trx, user.id)) === passwordHash;
  if (!isUnchanged) throw wrongPassword();
  return user;
}

/** An unknown name, a closed account, and a code that is wrong, used or expired all get one answer. */
export async function checkCode(
  call: Call,
  kind: CodeKind,
  username: string,
  judge: Judge<unknown>,
): Promise<User> {
  const { services } = call;
  const { db } = services.database;
  const user = await limitMisses(services, 'too_many_codes', limitsFor(call, kind, username), async () => {
    // A saved recovery code carries the name that the player had then.
    const player = (await findPlayer(db, username)) ?? (await findRenamed(db, username));
    if (player?.status !== 'active' || !(await judge(db, player.id, services.now()))) return undefined;
    return { id: player.id, username: player.username };
  });
  if (!user) throw wrongCode();
  return user;
}

/** Judges the code again under the player's lock, so that of two who have it, one gets in. */
export async function lockCodeHolder<Finding>(
  { trx, now }: Write,
  { id }: User,
  judge: Judge<Finding>,
): Promise<Finding> {
  await lockPlayers(trx, [id]);
  const finding = (await isActive(trx, id)) && (await judge(trx, id, now));
  if (!finding) throw wrongCode();
  return finding;
}

async function passwordHashOf(db: Db, playerId: string): Promise<string | undefined> {
  const player = await db
    .selectFrom('players')
    .select('password_hash')
    .where('id', '=', playerId)
    .executeTakeFirst();
  return player?.password_hash ?? undefined;
}

function wrongCode(): ApiError {
  return new ApiError('bad_credentials', 'wrong_code');
}

function wrongPassword(): ApiError {
  return new ApiError('bad_credentials', 'wrong_password');
}
