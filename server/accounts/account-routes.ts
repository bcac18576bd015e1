// What players can do to their own accounts.
import { Readable } from 'node:stream';
import type { Call } from '../http/call.ts';
import { jsonReply } from '../http/reply.ts';
import { type Route, route } from '../http/route.ts';
import { transact } from '../core/services.ts';
import { setPassword } from './accounts.ts';
import { clearLoginCookie } from '../http/cookie.ts';
import { checkPassword, lockOwner, type Owner } from './credentials.ts';
import { deleteAccount } from './deletion.ts';
import { exportAccount } from './export.ts';
import { userOf } from '../logins/logins.ts';
import { hashPassword } from './passwords.ts';

const changePassword = route('POST /auth/password', async (call) => {
  const { services, login, body } = call;
  const owner = await confirmPassword(call);
  const passwordHash = await hashPassword(services, body.newPassword);
  await transact(services, async (write) => {
    await lockOwner(write, owner);
    await setPassword(write, login.playerId, passwordHash, login);
  });
});

const exportEverything = route('GET /me/export', ({ services, login, replyHeaders }) => {
  const json = Readable.from(exportAccount(services, userOf(login)), { objectMode: false });
  replyHeaders['content-disposition'] = 'attachment; filename="chomp-duel-export.json"';
  return jsonReply(Readable.toWeb(json) as ReadableStream, 200, replyHeaders);
});

const deleteEverything = route('DELETE /me', async (call) => {
  const owner = await confirmPassword(call);
  await transact(call.services, async (write) => {
    await lockOwner(write, owner);
    await deleteAccount(write, owner.user.id);
  });
  clearLoginCookie(call);
});

export function accountRoutes(): Route[] {
  return [changePassword, exportEverything, deleteEverything];
}

function confirmPassword(call: Call<'player', { password: string }>): Promise<Owner> {
  return checkPassword(call, call.login.username, call.body.password);
}
