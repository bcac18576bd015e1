// Codes that the host makes, each to let a number of people register before a time. Callers validate the terms.
import { parseInviteCode } from '../../shared/protocol/names.ts';
import { isoTime } from '../base/time.ts';
import { drawCode } from '../core/codes.ts';
import type { Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';

interface Terms {
  uses: number;
  lifetimeMs: number;
  /** Whom it is for, in the host's words. */
  note?: string;
}

export interface HostInvitation {
  code: string;
  note?: string;
  uses: number;
  usesLeft: number;
  createdAt: string;
  expiresAt: string;
}

export async function makeHostInvitation(
  write: Write,
  { uses, lifetimeMs, note }: Terms,
): Promise<HostInvitation> {
  const { trx, now } = write;
  const code = drawCode(write);
  const expiresAt = now + lifetimeMs;
  await trx
    .insertInto('host_invitations')
    .values({ code, note, max_uses: uses, created_at: now, expires_at: expiresAt })
    .execute();
  return { code, note, uses, usesLeft: uses, createdAt: isoTime(now), expiresAt: isoTime(expiresAt) };
}

/** Those that have not expired, newest first, with any that are used up. */
export async function listHostInvitations(db: Db, now: number): Promise<HostInvitation[]> {
  const rows = await db
    .selectFrom('host_invitations')
    .leftJoin('admissions', 'admissions.code', 'host_invitations.code')
    .selectAll('host_invitations')
    .select('accounts')
    .where('expires_at', '>', now)
    .orderBy('created_at', 'desc')
    .orderBy('host_invitations.code')
    .execute();
  return rows.map((row) => ({
    code: row.code,
    note: row.note ?? undefined,
    uses: row.max_uses,
    usesLeft: row.max_uses - (row.accounts ?? 0),
    createdAt: isoTime(row.created_at),
    expiresAt: isoTime(row.expires_at),
  }));
}

/** False if there is no such code. */
export async function revokeHostInvitation({ trx }: Write, typedCode: string): Promise<boolean> {
  const { numDeletedRows } = await trx
    .deleteFrom('host_invitations')
    .where('code', '=', parseInviteCode(typedCode) ?? '')
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

/** How many accounts the code may make in all, if it is the host's and has not expired. */
export async function usesOfHostInvitation(db: Db, code: string, now: number): Promise<number | undefined> {
  const invitation = db.selectFrom('host_invitations').select('max_uses').where('code', '=', code);
  return (await invitation.where('expires_at', '>', now).executeTakeFirst())?.max_uses;
}
