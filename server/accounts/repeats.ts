// A request that sets a password cannot simply be sent again when its reply is lost: the name is now taken, or
// the old password is now wrong. So it may carry an id, which is kept with the password, to know its repeat by.
import { hash } from 'node:crypto';
import { ApiError } from '../core/api-error.ts';
import type { Db } from '../database/database.ts';
import type { Call } from '../http/call.ts';
import { findPlayer } from '../players/players.ts';
import { checkPassword, type Owner } from './credentials.ts';

interface Setting {
  requestId?: string;
  username: string;
  /** The one that the request sets. */
  password: string;
}

/** The id itself is not kept, since a recovery code is worked out from it. */
export const storedRequestId = (requestId?: string): string | null =>
  requestId ? hash('sha256', requestId) : null;

/** Whether it was this request that set the player's present password. */
export async function hasSetPassword(db: Db, playerId: string, requestId: string): Promise<boolean> {
  const setBefore = db
    .selectFrom('players')
    .select('id')
    .where('id', '=', playerId)
    .where('status', '=', 'active')
    .where('password_request', '=', storedRequestId(requestId));
  return (await setBefore.executeTakeFirst()) !== undefined;
}

/**
 * For a request that has just been refused. If an earlier try set the same password, returns the proof of it.
 * If it set another, throws `whenDifferent`. If there was none, throws the refusal.
 */
export async function confirmRepeat(
  call: Call,
  { requestId, username, password }: Setting,
  refusal: unknown,
  whenDifferent: ApiError,
): Promise<Owner> {
  // The earlier try may also have used up the code that let it register.
  const mayBeRepeat = hasCode(refusal, whenDifferent.code) || hasCode(refusal, 'registration_closed');
  if (!requestId || !mayBeRepeat) throw refusal;
  const { db } = call.services.database;
  const player = await findPlayer(db, username);
  if (!player || !(await hasSetPassword(db, player.id, requestId))) throw refusal;
  return checkPassword(call, username, password).catch((error: unknown) => {
    throw hasCode(error, 'bad_credentials') ? whenDifferent : error;
  });
}

function hasCode(error: unknown, code: ApiError['code']): boolean {
  return error instanceof ApiError && error.code === code;
}
