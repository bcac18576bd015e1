// A request that makes a recovery code may be repeated, and either reply may be the one that arrives. So both
// must carry the same code, though none is stored: it is worked out from a stored seed and the request's id,
// which only the device knows.
import { hash } from 'node:crypto';
import { groupCode, RECOVERY_CODE } from '../../shared/protocol/secret-codes.ts';
import { codeFrom } from '../core/codes.ts';
import { newId, type Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import type { Row } from '../database/schema.ts';
import type { RecoveryStanding } from '../../shared/protocol/getting-in-routes.ts';
import { isoTime } from '../base/time.ts';

/** The player's id salts it, so that one guess at a leaked table tries only one account. */
export const hashCode = (playerId: string, ...secrets: string[]): string =>
  hash('sha256', [playerId, ...secrets].join(' '));

export function findRecoveryCode(db: Db, playerId: string): Promise<Row<'recovery_codes'> | undefined> {
  return db.selectFrom('recovery_codes').selectAll().where('player_id', '=', playerId).executeTakeFirst();
}

export async function describeRecoveryCode(db: Db, playerId: string): Promise<RecoveryStanding> {
  const code = await findRecoveryCode(db, playerId);
  return { createdAt: code && isoTime(code.created_at), kept: code?.is_kept === 1 };
}

/** Replaces the player's code, unless it was this same request that made it. The caller locks the player. */
export async function issueRecoveryCode(write: Write, playerId: string, requestId?: string): Promise<string> {
  const last = await findRecoveryCode(write.trx, playerId);
  const again = last && requestId && deriveCode(last.seed, requestId);
  if (again && hashCode(playerId, again) === last.hash) return groupCode(again, RECOVERY_CODE);
  return replaceRecoveryCode(write, playerId, requestId);
}

/** `spentCode` is remembered with the request's id, so that this request alone can use it again. */
export async function replaceRecoveryCode(
  write: Write,
  playerId: string,
  requestId?: string,
  spentCode?: string,
): Promise<string> {
  const seed = newId(write);
  const code = deriveCode(seed, requestId ?? newId(write));
  const fresh = {
    seed,
    hash: hashCode(playerId, code),
    spent_hash: requestId && spentCode ? hashCode(playerId, spentCode, requestId) : null,
    is_kept: 0 as const,
    created_at: write.now,
  };
  await write.trx
    .insertInto('recovery_codes')
    .values({ player_id: playerId, ...fresh })
    .onConflict((conflict) => conflict.column('player_id').doUpdateSet(fresh))
    .execute();
  return groupCode(code, RECOVERY_CODE);
}

function deriveCode(seed: string, requestId: string): string {
  return codeFrom(hash('sha256', seed + requestId, 'buffer').subarray(0, RECOVERY_CODE.length));
}
