// The host's invitation codes. The log tells of each without the code itself.
import { DAY_MS } from '../../shared/challenges/deadlines.ts';
import type { HostCode } from '../../shared/protocol/admin.ts';
import {
  listHostInvitations,
  makeHostInvitation,
  revokeHostInvitation,
} from '../admission/host-invitations.ts';
import { countOf } from '../base/wording.ts';
import { hostRefusal } from '../core/api-error.ts';
import { type Services, transact } from '../core/services.ts';
import { logAction } from '../host-log/host-log.ts';
import type { Host } from './host.ts';

export function makeCode(host: Host, uses: number, days: number): Promise<string> {
  return transact(host, async (write) => {
    const { code } = await makeHostInvitation(write, { uses, lifetimeMs: days * DAY_MS });
    await logAction(write, host, 'make-code', null, `${countOf(uses, 'use')}, for ${countOf(days, 'day')}`);
    return code;
  });
}

export function revokeCode(host: Host, typed: string): Promise<void> {
  return transact(host, async (write) => {
    if (!(await revokeHostInvitation(write, typed)))
      throw hostRefusal('not_found', 'No host made that code, or it has been revoked.');
    await logAction(write, host, 'revoke-code', null);
  });
}

export async function listCodes({ database, now }: Services): Promise<HostCode[]> {
  const invitations = await listHostInvitations(database.db, now());
  return invitations.map(({ code, uses, usesLeft, expiresAt }) => ({ code, uses, usesLeft, expiresAt }));
}
