// Getting in and out.
import type { User } from '../../shared/protocol/objects.ts';
import type { BodyOf } from '../../shared/protocol/routes.ts';
import { checkAdmission, countAdmission } from '../admission/admission.ts';
import { ApiError } from '../core/api-error.ts';
import type { Call } from '../http/call.ts';
import { clientAddress } from '../http/client.ts';
import { type Route, route } from '../http/route.ts';
import { addStrike } from '../http/strikes.ts';
import { transact, type Write } from '../core/services.ts';
import { MINUTE_MS } from '../base/time.ts';
import { insertPlayer } from './accounts.ts';
import { clearLoginCookie } from '../http/cookie.ts';
import { checkPassword, lockOwner } from './credentials.ts';
import { endLogin, userOf } from '../logins/logins.ts';
import { issueRecoveryCode } from '../logins/recovery-codes.ts';
import { hashPassword } from './passwords.ts';
import { confirmRepeat } from './repeats.ts';
import { signIn } from './sign-in.ts';

/** From one address: room for a school year to join at once. */
const REGISTRATION_LIMIT = { max: 200, windowMs: 10 * MINUTE_MS };

const register = route('POST /auth/register', async (call) => {
  const { body } = call;
  const welcome = (identify: Identify): Promise<{ user: User; recoveryCode: string }> =>
    signIn(call, async (write) => {
      const user = await identify(write);
      return { user, recoveryCode: await issueRecoveryCode(write, user.id, body.requestId) };
    });
  try {
    return await welcome(await admit(call, body));
  } catch (refusal) {
    const whenDifferent = new ApiError('username_taken', 'already_registered', { name: body.username });
    const owner = await confirmRepeat(call, body, refusal, whenDifferent);
    return welcome((write) => lockOwner(write, owner));
  }
});

const login = route('POST /auth/login', async (call) => {
  const owner = await checkPassword(call, call.body.username, call.body.password);
  return signIn(call, async (write) => ({ user: await lockOwner(write, owner) }));
});

const session = route('GET /auth/session', ({ login }) => ({ user: login ? userOf(login) : null }));

const logout = route('POST /auth/logout', async (call) => {
  const { services, login } = call;
  if (login) await transact(services, (write) => endLogin(write, login));
  clearLoginCookie(call);
});

export function authRoutes(): Route[] {
  return [register, login, session, logout];
}

type Identify = (write: Write) => Promise<User>;

/** Does the slow part of registering, and returns the write. Who may not register learns nothing about names. */
async function admit({ services, context }: Call, form: BodyOf<'POST /auth/register'>): Promise<Identify> {
  const address = clientAddress(context, services.options);
  const code = await checkAdmission(services, address, form.code);
  await addStrike(services, 'too_many_accounts', [
    { key: `registration from ${address}`, ...REGISTRATION_LIMIT },
  ]);
  const passwordHash = await hashPassword(services, form.password);
  return async (write) => {
    if (code) await countAdmission(write, code);
    return insertPlayer(write, form.username, passwordHash, form.requestId);
  };
}
