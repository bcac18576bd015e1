import type { User } from '../../shared/protocol/objects.ts';
import { transact, type Write } from '../core/services.ts';
import type { Call } from '../http/call.ts';
import { setLoginCookie } from '../http/cookie.ts';
import { endLogin, startLogin } from '../logins/logins.ts';

/**
 * Signs in whomever `identify` names, in the same transaction, and passes on its reply.
 * The new cookie replaces the browser's old one, so that login ends, and its pushes with it.
 */
export async function signIn<Reply extends { user: User }>(
  call: Call,
  identify: (write: Write) => Promise<Reply>,
): Promise<Reply> {
  const { reply, token } = await transact(call.services, async (write) => {
    const reply = await identify(write);
    if (call.login) await endLogin(write, call.login);
    return { reply, token: await startLogin(write, reply.user.id, call.context.req.header('user-agent')) };
  });
  setLoginCookie(call, token);
  return reply;
}
