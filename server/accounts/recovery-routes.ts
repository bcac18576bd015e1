// Getting back in without the password.
import { findCode, RECOVERY_CODE } from '../../shared/protocol/secret-codes.ts';
import { transact, type Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { type Route, route } from '../http/route.ts';
import { isLiveCode } from '../logins/codes.ts';
import {
  describeRecoveryCode,
  findRecoveryCode,
  hashCode,
  issueRecoveryCode,
  replaceRecoveryCode,
} from '../logins/recovery-codes.ts';
import { setPassword, storePassword } from './accounts.ts';
import { checkCode, checkPassword, lockCodeHolder, lockOwner } from './credentials.ts';
import { hashPassword } from './passwords.ts';
import { hasSetPassword } from './repeats.ts';
import { signIn } from './sign-in.ts';

const renew = route('POST /auth/recovery-code', async (call) => {
  const { services, login, body } = call;
  const owner = await checkPassword(call, login.username, body.password);
  return transact(services, async (write) => {
    await lockOwner(write, owner);
    return { recoveryCode: await issueRecoveryCode(write, login.playerId, body.requestId) };
  });
});

const describe = route('GET /auth/recovery-code', ({ services, login }) =>
  describeRecoveryCode(services.database.db, login.playerId),
);

const markKept = route('POST /auth/recovery-code/kept', async ({ services, login }) => {
  await services.database.transaction((trx) =>
    trx.updateTable('recovery_codes').set({ is_kept: 1 }).where('player_id', '=', login.playerId).execute(),
  );
});

const recover = route('POST /auth/recover', async (call) => {
  const { username, newPassword, requestId } = call.body;
  const code = findCode(call.body.recoveryCode, RECOVERY_CODE);

  /** A try that follows a lost reply may use the code again, even for another password. */
  async function judge(db: Db, playerId: string, now: number): Promise<'unused' | 'repeated' | undefined> {
    const own = await findRecoveryCode(db, playerId);
    if (own?.hash === hashCode(playerId, code)) return 'unused';
    if (await isLiveCode(db, playerId, 'reset', code, now)) return 'unused';
    const spentByThis = requestId && own?.spent_hash === hashCode(playerId, code, requestId);
    return spentByThis && (await hasSetPassword(db, playerId, requestId)) ? 'repeated' : undefined;
  }

  const user = await checkCode(call, 'recovery code', username, judge);
  const passwordHash = await hashPassword(call.services, newPassword);

  async function takeBack(write: Write): Promise<string> {
    if ((await lockCodeHolder(write, user, judge)) === 'repeated') {
      // No login ends, since the other try's reply may be the one that the device has.
      await storePassword(write, user.id, passwordHash, requestId);
      return issueRecoveryCode(write, user.id, requestId);
    }
    await setPassword(write, user.id, passwordHash, undefined, requestId);
    return replaceRecoveryCode(write, user.id, requestId, code);
  }
  return signIn(call, async (write) => ({ user, recoveryCode: await takeBack(write) }));
});

export function recoveryRoutes(): Route[] {
  return [renew, describe, markKept, recover];
}
