// What players can do to their own accounts.
import { ReadableStream } from 'node:stream/web';
import { ID_PATTERN } from '../../shared/protocol/names.ts';
import { ApiError } from '../core/api-error.ts';
import type { Call } from '../http/call.ts';
import { encodePieces } from '../http/compression.ts';
import { jsonReply } from '../http/reply.ts';
import { type Route, route } from '../http/route.ts';
import { transact } from '../core/services.ts';
import { setPassword } from './accounts.ts';
import { clearLoginCookie } from '../http/cookie.ts';
import { checkPassword, lockOwner, type Owner } from './credentials.ts';
import { deleteAccount } from './deletion.ts';
import { EXPORT_BYTES_AT_ONCE, exportAccount } from './export.ts';
import { hashPassword } from './passwords.ts';
import { confirmRepeat } from './repeats.ts';

const changePassword = route('POST /auth/password', async (call) => {
  const { services, login, body } = call;
  const { newPassword, requestId } = body;
  try {
    const owner = await confirmPassword(call);
    const passwordHash = await hashPassword(services, newPassword);
    await transact(services, async (write) => {
      await lockOwner(write, owner);
      await setPassword(write, login.playerId, passwordHash, login, requestId);
    });
  } catch (refusal) {
    const setting = { requestId, username: login.username, password: newPassword };
    await confirmRepeat(call, setting, refusal, new ApiError('bad_credentials', 'already_changed'));
  }
});

const exportEverything = route('GET /me/export', (call) => {
  const { services, login, transit, replyHeaders } = call;
  transit.hold(EXPORT_BYTES_AT_ONCE);
  const json = ReadableStream.from(encodePieces(call, exportAccount(services, login)));
  replyHeaders['content-disposition'] = 'attachment; filename="chomp-duel-export.json"';
  return jsonReply(json, 200, replyHeaders);
});

const deleteEverything = route('DELETE /me', async (call) => {
  await deleteAccount(call.services, await confirmPassword(call));
  clearLoginCookie(call);
});

/** An id that the server does not know is not a deleted one: a restore may have lost it, and its device has its runs. */
const askIfDeleted = route('GET /accounts/:id', async ({ services, context }) => {
  const id = context.req.param('id')!;
  const deleted = services.database.db
    .selectFrom('players')
    .select('id')
    .where('id', '=', id)
    .where('status', '=', 'deleted');
  return { deleted: ID_PATTERN.test(id) && (await deleted.executeTakeFirst()) !== undefined };
});

export function accountRoutes(): Route[] {
  return [changePassword, exportEverything, deleteEverything, askIfDeleted];
}

function confirmPassword(call: Call<'player', { password: string }>): Promise<Owner> {
  return checkPassword(call, call.login.username, call.body.password);
}
