// What players can do to their own accounts.
import { ReadableStream } from 'node:stream/web';
import type { Call } from '../http/call.ts';
import { jsonReply } from '../http/reply.ts';
import { type Route, route } from '../http/route.ts';
import { transact } from '../core/services.ts';
import { setPassword } from './accounts.ts';
import { clearLoginCookie } from '../http/cookie.ts';
import { checkPassword, lockOwner, type Owner } from './credentials.ts';
import { deleteAccount } from './deletion.ts';
import { EXPORT_BYTES_AT_ONCE, exportAccount } from './export.ts';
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

const exportEverything = route('GET /me/export', ({ services, login, transit, replyHeaders }) => {
  transit.hold(EXPORT_BYTES_AT_ONCE);
  const json = ReadableStream.from(exportAccount(services, userOf(login)));
  replyHeaders['content-disposition'] = 'attachment; filename="chomp-duel-export.json"';
  return jsonReply(json, 200, replyHeaders);
});

const deleteEverything = route('DELETE /me', async (call) => {
  await deleteAccount(call.services, await confirmPassword(call));
  clearLoginCookie(call);
});

export function accountRoutes(): Route[] {
  return [changePassword, exportEverything, deleteEverything];
}

function confirmPassword(call: Call<'player', { password: string }>): Promise<Owner> {
  return checkPassword(call, call.login.username, call.body.password);
}
