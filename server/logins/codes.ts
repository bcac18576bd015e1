// The codes that run out. A player has one of each kind at most, and the caller locks the player.
import { DAY_MS } from '../../shared/challenges/deadlines.ts';
import {
  groupCode,
  LINK_CODE,
  LINK_CODE_MINUTES,
  RECOVERY_CODE,
} from '../../shared/protocol/secret-codes.ts';
import { hasLapsed, MINUTE_MS } from '../base/time.ts';
import { drawCode } from '../core/codes.ts';
import type { Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import type { Login } from './logins.ts';
import { hashCode } from './recovery-codes.ts';

const KINDS = {
  link: { shape: LINK_CODE, lifetimeMs: LINK_CODE_MINUTES * MINUTE_MS },
  reset: { shape: RECOVERY_CODE, lifetimeMs: 3 * DAY_MS },
};
type Kind = keyof typeof KINDS;

interface BriefCode {
  code: string;
  expiresAt: number;
}

export function issueLinkCode(write: Write, login: Login): Promise<BriefCode> {
  return issue(write, login.playerId, 'link', login.id);
}

/** It is typed where a recovery code is. Until it is used, the password and the player's own code still work. */
export function issueResetCode(write: Write, playerId: string): Promise<BriefCode> {
  return issue(write, playerId, 'reset', null);
}

async function issue(write: Write, playerId: string, kind: Kind, loginId: string | null): Promise<BriefCode> {
  const { shape, lifetimeMs } = KINDS[kind];
  const code = drawCode(write, shape.length);
  const fresh = { hash: hashCode(playerId, code), login_id: loginId, expires_at: write.now + lifetimeMs };
  await write.trx
    .insertInto('brief_codes')
    .values({ player_id: playerId, kind, ...fresh })
    .onConflict((conflict) => conflict.columns(['player_id', 'kind']).doUpdateSet(fresh))
    .execute();
  return { code: groupCode(code, shape), expiresAt: fresh.expires_at };
}

export async function isLiveCode(
  db: Db,
  playerId: string,
  kind: Kind,
  code: string,
  now: number,
): Promise<boolean> {
  const row = await db
    .selectFrom('brief_codes')
    .select('expires_at')
    .where('player_id', '=', playerId)
    .where('kind', '=', kind)
    .where('hash', '=', hashCode(playerId, code))
    .executeTakeFirst();
  return row !== undefined && !hasLapsed(row.expires_at, KINDS[kind].lifetimeMs, now);
}

/** By default, of every kind. */
export async function endBriefCodes({ trx }: Write, playerId: string, kind?: Kind): Promise<void> {
  const ofPlayer = trx.deleteFrom('brief_codes').where('player_id', '=', playerId);
  await (kind ? ofPlayer.where('kind', '=', kind) : ofPlayer).execute();
}

/** Leaves no code that opens the account, not even its recovery code. */
export async function forgetCodes(write: Write, playerId: string): Promise<void> {
  await endBriefCodes(write, playerId);
  await write.trx.deleteFrom('recovery_codes').where('player_id', '=', playerId).execute();
}

/** For a restored database: any of its codes may since have been used or replaced, so players are offered new ones. */
export async function doubtCodes(trx: Db): Promise<void> {
  await trx.deleteFrom('brief_codes').execute();
  await trx.updateTable('recovery_codes').set({ is_kept: 0, spent_hash: null }).execute();
}
