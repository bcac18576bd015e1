// Getting in and out.
import * as v from 'valibot';
import { CredentialsSchema, RegistrationSchema } from '../../shared/protocol/accounts.ts';
import { type User, UserSchema } from '../../shared/protocol/objects.ts';
import { ApiError } from '../core/api-error.ts';
import type { Call } from '../http/call.ts';
import { clientAddress } from '../http/client.ts';
import { type Route, route } from '../http/route.ts';
import { addStrike } from '../http/strikes.ts';
import { transact, type Write } from '../core/services.ts';
import { MINUTE_MS } from '../base/time.ts';
import { insertPlayer } from './accounts.ts';
import { clearLoginCookie, setLoginCookie } from '../http/cookie.ts';
import { checkPassword, lockOwner } from './credentials.ts';
import { endLogin, startLogin, userOf } from '../logins/logins.ts';
import { hashPassword } from './passwords.ts';

/** From one address: room for a school year to join at once. */
const REGISTRATION_LIMIT = { max: 200, windowMs: 10 * MINUTE_MS };

const register = route(
  {
    method: 'POST',
    path: '/auth/register',
    summary: 'Make an account, and sign in to it',
    access: 'anyone',
    body: RegistrationSchema,
    reply: v.object({ user: UserSchema }),
    status: 201,
    errors: ['registration_closed', 'username_taken', 'rate_limited'],
  },
  async (call) => {
    const { services, context, body } = call;
    if (services.options.closedRegistration) {
      throw new ApiError(
        'registration_closed',
        'This server takes no new players. Ask its host for an account.',
      );
    }
    const key = `registration from ${clientAddress(context, services.options)}`;
    await addStrike(services, 'Too many new accounts.', [{ key, ...REGISTRATION_LIMIT }]);
    const passwordHash = await hashPassword(services, body.password);
    return signIn(call, (write) => insertPlayer(write, body.username, passwordHash));
  },
);

const login = route(
  {
    method: 'POST',
    path: '/auth/login',
    summary: 'Sign in',
    access: 'anyone',
    body: CredentialsSchema,
    reply: v.object({ user: UserSchema }),
    errors: ['bad_credentials', 'rate_limited'],
  },
  async (call) => {
    const owner = await checkPassword(call, call.body.username, call.body.password);
    return signIn(call, (write) => lockOwner(write, owner).then(() => owner.user));
  },
);

const session = route(
  {
    method: 'GET',
    path: '/auth/session',
    summary: 'Who is signed in, if anyone',
    access: 'anyone',
    reply: v.object({ user: v.nullable(UserSchema) }),
  },
  ({ login }) => ({ user: login ? userOf(login) : null }),
);

const logout = route(
  { method: 'POST', path: '/auth/logout', summary: 'Sign out, and stop push', access: 'anyone' },
  async (call) => {
    const { services, login } = call;
    if (login) await transact(services, (write) => endLogin(write, login));
    clearLoginCookie(call);
  },
);

export function authRoutes(): Route[] {
  return [register, login, session, logout];
}

/** The new cookie replaces the browser's old one, so that login ends, and its pushes with it. */
async function signIn(call: Call, identify: (write: Write) => Promise<User>): Promise<{ user: User }> {
  const { user, token } = await transact(call.services, async (write) => {
    const user = await identify(write);
    if (call.login) await endLogin(write, call.login);
    return { user, token: await startLogin(write, user.id) };
  });
  setLoginCookie(call, token);
  return { user };
}
