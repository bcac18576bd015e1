// What players can do to their own accounts.
import { Readable } from 'node:stream';
import { AccountDeletionSchema, PasswordChangeSchema } from '../../shared/protocol/accounts.ts';
import type { Call } from '../http/call.ts';
import { jsonReply } from '../http/reply.ts';
import { type Route, route } from '../http/route.ts';
import { transact } from '../core/services.ts';
import { setPassword } from './accounts.ts';
import { clearLoginCookie } from '../http/cookie.ts';
import { checkPassword, lockOwner, type Owner } from './credentials.ts';
import { deleteAccount } from './deletion.ts';
import { exportAccount, ExportSchema } from './export.ts';
import { userOf } from '../logins/logins.ts';
import { hashPassword } from './passwords.ts';

const changePassword = route(
  {
    method: 'POST',
    path: '/auth/password',
    summary: 'Change the password, and end the other logins',
    access: 'player',
    body: PasswordChangeSchema,
    errors: ['bad_credentials', 'rate_limited'],
  },
  async (call) => {
    const { services, login, body } = call;
    const owner = await confirmPassword(call);
    const passwordHash = await hashPassword(services, body.newPassword);
    await transact(services, async (write) => {
      await lockOwner(write, owner);
      await setPassword(write, login.playerId, passwordHash, login);
    });
  },
);

const exportEverything = route(
  {
    method: 'GET',
    path: '/me/export',
    summary: "All of a player's data",
    access: 'player',
    reply: ExportSchema,
  },
  ({ services, login, replyHeaders }) => {
    const json = Readable.from(exportAccount(services, login), { objectMode: false });
    replyHeaders['content-disposition'] = 'attachment; filename="chomp-duel-export.json"';
    return jsonReply(Readable.toWeb(json) as ReadableStream, 200, replyHeaders);
  },
);

const deleteEverything = route(
  {
    method: 'DELETE',
    path: '/me',
    summary: 'Delete the account',
    access: 'player',
    body: AccountDeletionSchema,
    errors: ['bad_credentials', 'rate_limited'],
  },
  async (call) => {
    const owner = await confirmPassword(call);
    await transact(call.services, async (write) => {
      await lockOwner(write, owner);
      await deleteAccount(write, owner.user.id);
    });
    clearLoginCookie(call);
  },
);

export function accountRoutes(): Route[] {
  return [changePassword, exportEverything, deleteEverything];
}

function confirmPassword(call: Call<'player', { password: string }>): Promise<Owner> {
  return checkPassword(call, userOf(call.login).username, call.body.password);
}
