// All that a host can do both by command and at the admin page.
import type { HostAction, Outcome } from '../../shared/protocol/admin.ts';
import { HOUR_MS } from '../base/time.ts';
import { countOf } from '../base/wording.ts';
import { disableAccount, enableAccount, giveResetCode, renameAccount } from './accounts.ts';
import { dismissReports } from './cases.ts';
import { makeCode, revokeCode } from './codes.ts';
import type { Host } from './host.ts';
import { clearDisplayName, renameLeague } from './names.ts';
import { removeRun } from './runs.ts';
import { voidResult } from './results.ts';

export async function performAction(host: Host, asked: HostAction): Promise<Outcome> {
  switch (asked.action) {
    case 'rename':
      await renameAccount(host, asked.username, asked.newName);
      return { message: `Renamed ${asked.username} to ${asked.newName}, who is signed out everywhere.` };
    case 'disable':
      await disableAccount(host, asked.username);
      return { message: `Disabled ${asked.username}. To let them back in, use enable.` };
    case 'enable':
      await enableAccount(host, asked.username);
      return { message: `Enabled ${asked.username}.` };
    case 'reset-code': {
      const { code, expiresAt } = await giveResetCode(host, asked.username);
      return {
        code,
        message: `${asked.username} can enter this once under "Forgot password?", ${within(host, expiresAt)}.`,
      };
    }
    case 'clear-display-name':
      await clearDisplayName(host, asked.username);
      return { message: `Cleared the display name of ${asked.username}.` };
    case 'remove-run':
      await removeRun(host, asked.id);
      return { message: 'Removed the run, and voided whatever it won.' };
    case 'void':
      return { message: `Voided the ${await voidResult(host, asked.id)}.` };
    case 'rename-league':
      await renameLeague(host, asked.id, asked.name);
      return { message: 'Renamed the league.' };
    case 'dismiss':
      return { message: `Dismissed ${countOf(await dismissReports(host, asked.kind, asked.id), 'report')}.` };
    case 'make-code': {
      const { uses, days } = asked;
      const message = `This code lets in ${countOf(uses, 'player')}, for ${countOf(days, 'day')}.`;
      return { message, code: await makeCode(host, uses, days) };
    }
    case 'revoke-code':
      await revokeCode(host, asked.code);
      return { message: 'Revoked the code.' };
  }
}

const within = ({ now }: Host, end: number): string =>
  `within ${countOf(Math.round((end - now()) / HOUR_MS), 'hour')}`;
