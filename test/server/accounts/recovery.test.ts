import { expect, test } from 'vitest';
import { disableAccount, resetPassword } from '../../../server/moderation/accounts.ts';
import { transact } from '../../../server/core/services.ts';
import { issueResetCode } from '../../../server/logins/codes.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import {
  isSignedIn,
  link,
  linkCodeOf,
  NEW_PASSWORD,
  outcomeOf,
  recover,
  register,
  signedInBy,
} from '../../support/getting-in.ts';
import { randomId } from '../../support/runs.ts';
import { createWorld, expectError, onBothDatabases, PASSWORD, sharedLocation } from '../../support/world.ts';

onBothDatabases((dialect) => {
  async function withAnn(settings?, requestId?: string) {
    const world = await createWorld(dialect, settings);
    const reply = await register(world, 'Ann', { requestId });
    const ann = signedInBy(world, reply);
    const resetCode = async () =>
      (await transact(world.services, (write) => issueResetCode(write, ann.id))).code;
    return { world, ann, code: reply.body.recoveryCode, resetCode };
  }

  test('a recovery code sets a password once, ends the other logins, and gives the next code', async () => {
    const { world, ann, code } = await withAnn();
    expect(code).toMatch(/^([0-9A-Z]{4}-){3}[0-9A-Z]{4}$/);
    expectError(await recover(world, code, { newPassword: 'short' }), 400, 'invalid_request');
    const reply = await recover(world, code);
    expect([await isSignedIn(ann), await isSignedIn(signedInBy(world, reply))]).toEqual([false, true]);
    expect((await world.signIn('Ann', NEW_PASSWORD)).id).toBe(ann.id);
    expectError(await recover(world, code), 401, 'bad_credentials');

    let next = reply.body.recoveryCode;
    for (const retype of [
      (typed) => ` ${typed.toLowerCase().replaceAll('-', ' ')}\r\n`,
      (typed) => typed.replaceAll('-', '').replaceAll('0', 'o').replaceAll('1', 'l'),
      (typed) => `Username: Ann\r\nRecovery code: ${typed}\r\nIt works once.`,
    ]) {
      const again = await recover(world, retype(next), { username: ' aNN ' });
      expect(again.status).toBe(200);
      next = again.body.recoveryCode;
    }
  });

  test('a new code needs the password, replaces the last, and is offered until it is kept', async () => {
    const { world, ann, code } = await withAnn();
    const isKept = async () => (await ann.call('GET', '/auth/recovery-code')).body.kept;
    const renew = (password: string, requestId?: string) =>
      ann.call('POST', '/auth/recovery-code', { password, requestId });
    expect(await isKept()).toBe(false);
    await ann.call('POST', '/auth/recovery-code/kept');
    expect([outcomeOf(await renew('mistyped')), await isKept()]).toEqual(['wrong_password', true]);

    const requestId = randomId();
    const [lost, repeat] = [await renew(PASSWORD, requestId), await renew(PASSWORD, requestId)];
    expect([repeat.body, await isKept()]).toEqual([lost.body, false]);
    expect(outcomeOf(await recover(world, code))).toBe('wrong_code');
    expect(outcomeOf(await recover(world, lost.body.recoveryCode))).toBe(200);
  });

  test('whichever try at recovering is answered, its cookie and its code are good', async () => {
    const { world, code } = await withAnn();
    const requestId = randomId();
    const tries = await Promise.all([
      recover(world, code, { requestId }),
      recover(world, code, { requestId }),
    ]);
    tries.push(await recover(world, code, { requestId, newPassword: 'second thoughts' }));
    for (const reply of tries) {
      expect([reply.body, await isSignedIn(signedInBy(world, reply))]).toEqual([tries[0].body, true]);
    }
    const ann = await world.signIn('Ann', 'second thoughts');
    expect(outcomeOf(await recover(world, code, { requestId: randomId() }))).toBe('wrong_code');
    expect(outcomeOf(await recover(world, 'AAAA-AAAA-AAAA-AAAA', { requestId }))).toBe('wrong_code');

    await ann.call('POST', '/auth/password', { password: 'second thoughts', newPassword: PASSWORD });
    expect(outcomeOf(await recover(world, code, { requestId }))).toBe('wrong_code');
    expect(outcomeOf(await recover(world, tries[0].body.recoveryCode))).toBe(200);
  });

  test('a late repeat of a registration leaves the code that was shown alive', async () => {
    const requestId = randomId();
    const { world, code } = await withAnn({}, requestId);
    expect((await register(world, 'Ann', { requestId })).body.recoveryCode).toBe(code);
    expect((await register(world, 'Bob', { requestId })).body.recoveryCode).not.toBe(code);
    expect(outcomeOf(await recover(world, code))).toBe(200);
  });

  test("the host's reset code works like a recovery code, for three days, and takes nothing away until then", async () => {
    const { world, ann, code, resetCode } = await withAnn();
    const stale = await resetCode();
    world.wait(3 * DAY_MS);
    expect([outcomeOf(await recover(world, stale)), await isSignedIn(ann)]).toEqual(['wrong_code', true]);

    const [fresh, requestId] = [await resetCode(), randomId()];
    const [lost, repeat] = [
      await recover(world, fresh, { requestId }),
      await recover(world, fresh, { requestId }),
    ];
    expect(repeat).toMatchObject({ status: 200, body: lost.body });
    for (const dead of [fresh, code]) expect(outcomeOf(await recover(world, dead))).toBe('wrong_code');

    await resetCode();
    expect(outcomeOf(await recover(world, lost.body.recoveryCode))).toBe(200);
  });

  test('of two processes that are given one code at once, one accepts it', async () => {
    const location = await sharedLocation(dialect);
    const { world, ann, code } = await withAnn({ location });
    const other = await createWorld(dialect, { location });
    // Two connections to one SQLite file would block each other within this one thread.
    const both = dialect === 'postgres' ? [world, other] : [other, other];
    const linkCode = await linkCodeOf(ann);
    const linked = await Promise.all(both.map((each) => link(each, linkCode)));
    const recovered = await Promise.all(both.map((each) => recover(each, code)));
    for (const replies of [linked, recovered])
      expect(new Set(replies.map(outcomeOf))).toEqual(new Set([200, 'wrong_code']));
  });

  test('wrong, used and expired codes, and closed or unknown accounts, get one answer', async () => {
    const { world, ann, code, resetCode } = await withAnn();
    const bobs = (await register(world, 'Bob')).body.recoveryCode;
    const [expiredLink, expiredReset] = [await linkCodeOf(ann), await resetCode()];
    world.wait(3 * DAY_MS);
    const refusals = [
      await link(world, expiredLink),
      await recover(world, expiredReset),
      await recover(world, bobs),
    ];
    const usedLink = await linkCodeOf(ann);
    refusals.push(await recover(world, usedLink), await link(world, code));
    await link(world, usedLink);
    await recover(world, code);
    await disableAccount(world.services, 'Bob');
    refusals.push(
      await link(world, usedLink),
      await recover(world, code),
      await recover(world, ''),
      await recover(world, '\0<b>'),
      await recover(world, bobs, { username: 'Bob' }),
      await recover(world, code, { username: 'Nobody' }),
    );
    expect(new Set(refusals.map(({ status, body }) => JSON.stringify([status, body]))).size).toBe(1);
    expectError(refusals[0], 401, 'bad_credentials');
  });

  test("guesses at one kind of code are throttled, and leave the owner's other ways in", async () => {
    const { world, ann, code } = await withAnn();
    const burst = async (guess) =>
      (await Promise.all(Array.from({ length: 12 }, guess))).map(outcomeOf).map(String).sort();
    const tenAndNoMore = [...Array(2).fill('too_many_codes'), ...Array(10).fill('wrong_code')];
    expect(await burst(() => recover(world, 'AAAA-AAAA-AAAA-AAAA'))).toEqual(tenAndNoMore);
    expectError(await recover(world, code), 429, 'rate_limited');
    expect(outcomeOf(await link(world, await linkCodeOf(ann)))).toBe(200);
    expect(await burst(() => link(world, 'AAA-AAA-AAA'))).toEqual(tenAndNoMore);
    await world.signIn('Ann');

    world.wait(5 * 60_000);
    expect(outcomeOf(await recover(world, code))).toBe(200);
  });

  test("no code can be read from the database, and none outlives the host's new password or the account", async () => {
    const requestId = randomId();
    const { world, ann, code, resetCode } = await withAnn({}, requestId);
    const rowsOf = (...tables) =>
      Promise.all(tables.map((table) => world.db.selectFrom(table).selectAll().execute()));
    const secrets = [code, requestId, await resetCode(), await linkCodeOf(ann)];
    const stored = JSON.stringify([
      await rowsOf('players', 'recovery_codes', 'brief_codes'),
      (await ann.call('GET', '/me/export')).body,
    ]);
    for (const secret of secrets)
      expect(stored.replaceAll('-', '')).not.toContain(secret.replaceAll('-', ''));

    await resetPassword(world.services, 'Ann', PASSWORD);
    expect(await rowsOf('recovery_codes', 'brief_codes')).toEqual([[], []]);
    const back = await world.signIn('Ann');
    expect((await back.call('GET', '/auth/recovery-code')).body).toEqual({ kept: false });

    await back.call('POST', '/auth/recovery-code', { password: PASSWORD });
    await resetCode();
    await back.call('DELETE', '/me', { password: PASSWORD });
    expect(await rowsOf('recovery_codes', 'brief_codes')).toEqual([[], []]);
  });
});
