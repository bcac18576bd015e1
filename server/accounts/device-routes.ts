// A player's devices: bringing in another, listing them, and signing them out.
import { findCode, LINK_CODE } from '../../shared/protocol/secret-codes.ts';
import { isoTime } from '../base/time.ts';
import { signedOut } from '../core/api-error.ts';
import { transact, type Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import type { Call } from '../http/call.ts';
import { type Route, route } from '../http/route.ts';
import { endBriefCodes, isLiveCode, issueLinkCode } from '../logins/codes.ts';
import { listDevices } from '../logins/devices.ts';
import { endLogin, endLogins, isLoginId } from '../logins/logins.ts';
import { checkCode, lockCodeHolder } from './credentials.ts';
import { signIn } from './sign-in.ts';

const MAX_LISTED = 100;

const makeLinkCode = route('POST /auth/link-code', async (call) => {
  const { code, expiresAt } = await whileSignedIn(call, (write) => issueLinkCode(write, call.login));
  return { code, expiresAt: isoTime(expiresAt) };
});

const link = route('POST /auth/link', async (call) => {
  const code = findCode(call.body.code, LINK_CODE);
  const judge = (db: Db, playerId: string, now: number): Promise<boolean> =>
    isLiveCode(db, playerId, 'link', code, now);
  const user = await checkCode(call, 'link code', call.body.username, judge);
  return signIn(call, async (write) => {
    await lockCodeHolder(write, user, judge);
    await endBriefCodes(write, user.id, 'link');
    return { user };
  });
});

const list = route('GET /me/devices', async ({ services, login }) => {
  const devices = await listDevices(services.database.db, login, services.now());
  return { devices: devices.slice(0, MAX_LISTED), total: devices.length };
});

const signOutOne = route('DELETE /me/devices/:id', async (call) => {
  const id = call.context.req.param('id')!;
  if (isLoginId(id)) await whileSignedIn(call, (write) => endLogin(write, { ...call.login, id }));
});

const signOutOthers = route('DELETE /me/devices', (call) =>
  whileSignedIn(call, (write) => endLogins(write, call.login.playerId, call.login)),
);

export function deviceRoutes(): Route[] {
  return [makeLinkCode, link, list, signOutOne, signOutOthers];
}

/** A device that is being signed out at this moment can neither leave a code behind nor sign out the other. */
function whileSignedIn<Result>(
  { services, login }: Call<'player'>,
  work: (write: Write) => Promise<Result>,
): Promise<Result> {
  return transact(services, async (write) => {
    await lockPlayers(write.trx, [login.playerId]);
    const own = write.trx.selectFrom('logins').select('id').where('id', '=', login.id);
    if (!(await own.executeTakeFirst())) throw signedOut();
    return work(write);
  });
}
