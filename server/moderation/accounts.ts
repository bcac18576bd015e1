// What a host does to an account. Callers validate a new name or password.
import { usernameKey } from '../../shared/protocol/names.ts';
import type { User } from '../../shared/protocol/objects.ts';
import { insertPlayer, requireFreeName, setPassword } from '../accounts/accounts.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { hostRefusal } from '../core/api-error.ts';
import { transact, type Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';
import { logAction } from '../host-log/host-log.ts';
import { reenterRuns } from '../leaderboards/reentry.ts';
import { endBriefCodes, forgetCodes, issueResetCode } from '../logins/codes.ts';
import { endLogins } from '../logins/logins.ts';
import { notify } from '../notifications/notifications.ts';
import { isAdmin, type Player } from '../players/players.ts';
import { closeReports } from '../reports/reports.ts';
import { type Host, lockAccount } from './host.ts';
import { beginRetelling, finishRetelling } from './retelling.ts';

export async function createAccount(host: Host, username: string, password: string): Promise<User> {
  const passwordHash = await hashPassword(host, password);
  return transact(host, async (write) => {
    const user = await insertPlayer(write, username, passwordHash);
    await logAction(write, host, 'add-player', user.id);
    return user;
  });
}

/** It ends the player's logins, since the first release's app learns its own name only by signing in. */
export async function renameAccount(host: Host, username: string, newName: string): Promise<void> {
  const playerId = await transact(host, async (write) => {
    const { trx } = write;
    const player = await lockAccount(write, username);
    const { id, username: oldName } = player;
    await spareAdmins(host, write, player);
    if (newName === oldName) throw hostRefusal('invalid_request', `${oldName} has that name already.`);
    const [oldKey, newKey] = [usernameKey(oldName), usernameKey(newName)];
    if (newKey !== oldKey) {
      await requireFreeName(trx, newName);
      await trx.insertInto('former_names').values({ username_key: oldKey, player_id: id }).execute();
    }
    await trx
      .updateTable('players')
      .set({ username: newName, username_key: newKey })
      .where('id', '=', id)
      .execute();
    await endLogins(write, id);
    await notify(write, id, 'host_renamed', null);
    await closeReports(trx, 'name', id);
    await logAction(write, host, 'rename', id, `${oldName} to ${newName}`);
    await beginRetelling(write, id);
    return id;
  });
  await finishRetelling(host, playerId);
}

/** Signs the player out, hides their name, and calls off what they have live. Repeating it is harmless. */
export async function disableAccount(host: Host, username: string): Promise<void> {
  const playerId = await transact(host, async (write) => {
    const { trx } = write;
    const player = await lockAccount(write, username);
    const { id } = player;
    await spareAdmins(host, write, player);
    await trx.updateTable('players').set({ status: 'disabled' }).where('id', '=', id).execute();
    await trx.deleteFrom('bests').where('player_id', '=', id).execute();
    await endLogins(write, id);
    await endBriefCodes(write, id);
    await closeReports(trx, 'name', id);
    await logAction(write, host, 'disable', id);
    await beginRetelling(write, id);
    return id;
  });
  await finishRetelling(host, playerId);
}

/** Lets the player back in, with the password that they had. What was called off stays so. */
export function enableAccount(host: Host, username: string): Promise<void> {
  return letIn(host, username, (write, id) => logAction(write, host, 'enable', id));
}

/** It also enables the account. */
export async function resetPassword(host: Host, username: string, password: string): Promise<void> {
  const passwordHash = await hashPassword(host, password);
  await letIn(host, username, async (write, id) => {
    await setPassword(write, id, passwordHash);
    await forgetCodes(write, id);
    await logAction(write, host, 'reset-password', id);
  });
}

async function letIn(
  host: Host,
  username: string,
  work: (write: Write, playerId: string) => Promise<void>,
): Promise<void> {
  const playerId = await transact(host, async (write) => {
    const { id, status } = await lockAccount(write, username);
    await write.trx.updateTable('players').set({ status: 'active' }).where('id', '=', id).execute();
    await work(write, id);
    if (status === 'disabled') await beginRetelling(write, id);
    return id;
  });
  await reenterRuns(host, playerId);
  await finishRetelling(host, playerId);
}

export function giveResetCode(host: Host, username: string): ReturnType<typeof issueResetCode> {
  return transact(host, async (write) => {
    const player = await lockAccount(write, username);
    await spareAdmins(host, write, player);
    if (player.status === 'disabled')
      throw hostRefusal('invalid_request', `${player.username} is disabled. Enable them first.`);
    await logAction(write, host, 'reset-code', player.id);
    return issueResetCode(write, player.id);
  });
}

export function setAdmin(host: Host, username: string, isOne: boolean): Promise<void> {
  return transact(host, async (write) => {
    const { id } = await lockAccount(write, username);
    await write.trx
      .updateTable('players')
      .set({ is_admin: isOne ? 1 : 0 })
      .where('id', '=', id)
      .execute();
    await appendChange(write, id);
    await logAction(write, host, isOne ? 'make-admin' : 'unmake-admin', id);
  });
}

/** Admins are made by command, so no admin may sign out, lock out or take over one from the page. */
async function spareAdmins({ adminId }: Host, { trx }: Write, { id, username }: Player): Promise<void> {
  if (adminId && (await isAdmin(trx, id))) {
    throw hostRefusal('forbidden', `${username} is an admin, so this can be done only by command.`);
  }
}
