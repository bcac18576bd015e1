import { hash } from 'node:crypto';
import type { SelectQueryBuilder } from 'kysely';
import { DAY_MS } from '../../shared/challenges/deadlines.ts';
import type { User } from '../../shared/protocol/objects.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import type { Db } from '../database/database.ts';
import type { Write } from '../core/services.ts';
import { readUserAgent } from './user-agent.ts';
import type { Row, Schema } from '../database/schema.ts';

const TOKEN_DIGITS = 64;

/** A script that signs in every minute takes a week to push out its owner's phone, if that is never used. */
export const MAX_LOGINS_PER_PLAYER = 10_000;

/** Use is written down once a day at most, so a day more than a year keeps the promise of a year. */
const RENEWAL_INTERVAL_MS = DAY_MS;
export const LOGIN_LIFETIME_MS = 365 * DAY_MS + RENEWAL_INTERVAL_MS;

export interface Login {
  id: string;
  playerId: string;
  username: string;
  expiresAt: number;
}

export type LoginKey = { id: string; now: number };

/** The login that has this id, unless it has run out, joined to its player. */
export function liveLogin(
  db: Db,
  $: Placeholders<LoginKey>,
): SelectQueryBuilder<Schema, 'logins' | 'players', Pick<Login, 'playerId' | 'username' | 'expiresAt'>> {
  return db
    .selectFrom('logins')
    .innerJoin('players', 'players.id', 'logins.player_id')
    .select(['logins.player_id as playerId', 'username', 'expires_at as expiresAt'])
    .where('logins.id', '=', $.id)
    .where('expires_at', '>', $.now);
}

const selectLogin = prepared(liveLogin);

export type FindLogin<Found extends Login = Login> = (db: Db, key: LoginKey) => Promise<Found | undefined>;

export const findLogin: FindLogin = async (db, key) => {
  const row = (await selectLogin(db, key)).at(0);
  return row && { id: key.id, ...row };
};

export const loginIdOf = (token: string): string => hash('sha256', token);

export const isLoginId = (text: string): boolean => /^[0-9a-f]{64}$/.test(text);

export function userOf({ playerId, username }: Login): User {
  return { id: playerId, username };
}

/** Returns the token for the cookie. The server keeps only its hash. */
export async function startLogin(
  { trx, now, randomHex }: Write,
  playerId: string,
  userAgent?: string,
): Promise<string> {
  const unusedLongest = trx
    .selectFrom('logins')
    .select('id')
    .where('player_id', '=', playerId)
    .orderBy('expires_at', 'desc')
    .offset(MAX_LOGINS_PER_PLAYER - 1)
    .limit(MAX_LOGINS_PER_PLAYER);
  await trx.deleteFrom('logins').where('id', 'in', unusedLongest).execute();

  const token = randomHex(TOKEN_DIGITS);
  await trx
    .insertInto('logins')
    .values({ id: loginIdOf(token), player_id: playerId, created_at: now, ...inUse(now, userAgent) })
    .execute();
  return token;
}

/** It is written at each renewal too, which names the device of a login from the first release. */
function inUse(now: number, userAgent?: string): Omit<Row<'logins'>, 'id' | 'player_id' | 'created_at'> {
  return { expires_at: now + LOGIN_LIFETIME_MS, used_at: now, ...readUserAgent(userAgent) };
}

export function isStale(login: Login, now: number): boolean {
  return login.expiresAt <= now + LOGIN_LIFETIME_MS - RENEWAL_INTERVAL_MS;
}

/** False if the login has ended in the meantime. */
export async function renewLogin({ trx, now }: Write, { id }: Login, userAgent?: string): Promise<boolean> {
  const { numUpdatedRows } = await trx
    .updateTable('logins')
    .set(inUse(now, userAgent))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function endLogin({ trx, news }: Write, { id, playerId }: Login): Promise<void> {
  await trx.deleteFrom('logins').where('id', '=', id).where('player_id', '=', playerId).execute();
  news.playerIds.add(playerId);
}

export async function endLogins({ trx, news }: Write, playerId: string, spared?: Login): Promise<void> {
  const ofPlayer = trx.deleteFrom('logins').where('player_id', '=', playerId);
  await (spared ? ofPlayer.where('id', '!=', spared.id) : ofPlayer).execute();
  news.playerIds.add(playerId);
}
