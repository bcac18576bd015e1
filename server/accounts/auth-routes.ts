// Getting in and out.
import type { User } from '../../shared/protocol/objects.ts';
import { ApiError } from '../core/api-error.ts';
import type { Call } from '../http/call.ts';
import { clientAddress } from '../http/client.ts';
import { type Route, route } from '../http/route.ts';
import { addStrike } from '../http/strikes.ts';
import { transact, type Write } from '../core/services.ts';
import { MINUTE_MS } from '../base/time.ts';
import { insertPlayer } from './accounts.ts';
import { clearLoginCookie, setLoginCookie } from '../http/cookie.ts';
import { checkPassword, lockOwner, type Owner } from './credentials.ts';
import { endLogin, startLogin, userOf } from '../logins/logins.ts';
import { hashPassword } from './passwords.ts';
import { confirmRepeat } from './repeats.ts';

/** From one address: room for a school year to join at once. */
const REGISTRATION_LIMIT = { max: 200, windowMs: 10 * MINUTE_MS };

const register = route('POST /auth/register', async (call) => {
  const { services, context, body } = call;
  if (services.options.closedRegistration) {
    throw new ApiError('registration_closed', 'registration_closed');
  }
  const key = `registration from ${clientAddress(context, services.options)}`;
  await addStrike(services, 'too_many_accounts', [{ key, ...REGISTRATION_LIMIT }]);
  const passwordHash = await hashPassword(services, body.password);
  try {
    return await signIn(call, (write) => insertPlayer(write, body.username, passwordHash, body.requestId));
  } catch (refusal) {
    const whenDifferent = new ApiError('username_taken', 'already_registered', { name: body.username });
    return signInOwner(call, await confirmRepeat(call, body, refusal, whenDifferent));
  }
});

const login = route('POST /auth/login', async (call) =>
  signInOwner(call, await checkPassword(call, call.body.username, call.body.password)),
);

const session = route('GET /auth/session', ({ login }) => ({ user: login ? userOf(login) : null }));

const logout = route('POST /auth/logout', async (call) => {
  const { services, login } = call;
  if (login) await transact(services, (write) => endLogin(write, login));
  clearLoginCookie(call);
});

export function authRoutes(): Route[] {
  return [register, login, session, logout];
}

function signInOwner(call: Call, owner: Owner): Promise<{ user: User }> {
  return signIn(call, (write) => lockOwner(write, owner).then(() => owner.user));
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
