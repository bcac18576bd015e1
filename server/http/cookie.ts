import type { Context } from 'hono';
import { generateCookie, getCookie } from 'hono/cookie';
import { basePath, cookieName } from '../../shared/protocol/base-path.ts';
import type { Call } from './call.ts';
import { publicOrigin } from './client.ts';
import { type Services, transact } from '../core/services.ts';
import { SECOND_MS } from '../base/time.ts';
import { type FindLogin, isStale, LOGIN_LIFETIME_MS, loginIdOf, renewLogin } from '../logins/logins.ts';

export const LOGIN_COOKIE = 'chompduel_login';

export function authenticate(
  { database, now }: Services,
  context: Context,
  find: FindLogin,
): ReturnType<FindLogin> | undefined {
  const token = getCookie(context, cookieName(LOGIN_COOKIE));
  return token ? find(database.db, { id: loginIdOf(token), now: now() }) : undefined;
}

export function setLoginCookie(call: Call, token: string, lifetimeMs = LOGIN_LIFETIME_MS): void {
  call.replyHeaders['set-cookie'] = generateCookie(cookieName(LOGIN_COOKIE), token, {
    path: basePath() || '/',
    httpOnly: true,
    sameSite: 'Lax',
    // A browser drops a secure cookie that came over plain HTTP, as from a box on the home network.
    secure: publicOrigin(call.context, call.services.options).startsWith('https:'),
    maxAge: lifetimeMs / SECOND_MS,
  });
}

export function clearLoginCookie(call: Call): void {
  setLoginCookie(call, '', 0);
}

/** Gives a login that is in use a fresh year. That can wait, so a full disk does not fail the request. */
export async function renewIfStale(call: Call): Promise<void> {
  const { services, context, login } = call;
  if (!login || !isStale(login, services.now())) return;
  const isRenewed = await transact(services, (write) =>
    renewLogin(write, login, context.req.header('user-agent')),
  ).catch((err) => services.log.error({ err }, 'renewing a login failed'));
  if (isRenewed) setLoginCookie(call, getCookie(context, cookieName(LOGIN_COOKIE))!);
}
