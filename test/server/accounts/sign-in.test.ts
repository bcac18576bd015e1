import { expect, test } from 'vitest';
import { createAccount, disableAccount, resetPassword } from '../../../server/moderation/accounts.ts';
import { sweepExpired } from '../../../server/upkeep/housekeeping.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { outcomes, sending } from '../../support/api-player.ts';
import { createFriends, createWorld, expectError, onBothDatabases, PASSWORD } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('registering signs in, with a cookie that scripts and other sites cannot use', async () => {
    const world = await createWorld(dialect);
    const reply = await world.call('POST', '/auth/register', { username: ' Ann_1 ', password: PASSWORD });
    expect(reply).toMatchObject({ status: 201, body: { user: { username: 'Ann_1' } } });
    const cookie = reply.headers.get('set-cookie')!;
    expect(cookie).toMatch(/; Path=\/; HttpOnly; SameSite=Lax$/);

    expect((await world.call('GET', '/auth/session', undefined, { cookie })).body.user).toEqual(
      reply.body.user,
    );
    expect((await world.call('GET', '/auth/session')).body).toEqual({ user: null });
  });

  test("the login is found among a site's other cookies, and never inside one", async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const signedInAs = async (cookie: string) =>
      (await world.call('GET', '/auth/session', undefined, { cookie })).body.user?.username;
    expect(await signedInAs(`note=see ${bob.cookie}; ${ann.cookie}; theme=dark`)).toBe('Ann');
    expect(await signedInAs(`${ann.cookie.replace('=', '="')}"`)).toBe('Ann');
    expect(await signedInAs(`${ann.cookie}.more`)).toBeUndefined();
  });

  test('neither the password nor the cookie is stored', async () => {
    const { world, ann } = await createFriends(dialect);
    const stored = JSON.stringify([
      await world.db.selectFrom('players').selectAll().execute(),
      await world.db.selectFrom('logins').selectAll().execute(),
    ]);
    expect(stored).not.toContain(PASSWORD);
    expect(stored).not.toContain(ann.cookie.split('=')[1]);
  });

  test('a bad name or password is refused with the rule, and is never echoed', async () => {
    const world = await createWorld(dialect);
    const register = (username: unknown, password: unknown) =>
      world.call('POST', '/auth/register', { username, password });
    for (const name of [
      'ab',
      'a'.repeat(21),
      'two words',
      '<b>x</b>',
      'abc\u202e',
      'abc\u001b[2J',
      'abc\0',
      '[deleted]',
    ]) {
      expect((await register(name, PASSWORD)).body.error.message).toMatch(/^A username is 3 to 20/);
    }
    for (const password of ['seven77', 'x'.repeat(129), '🔑'.repeat(7)]) {
      expect((await register('Ann', password)).body.error.message).toBe(
        'A password has 8 to 128 characters.',
      );
    }
    const asNumber = await register('Ann', 123456789);
    expectError(asNumber, 400, 'invalid_request');
    expect(asNumber.body.error.message).toBe('"password" must be of type string.');
    expect((await register('Ann', '🔑'.repeat(128))).status).toBe(201);
  });

  test('of those who register one name at once, in any case, one gets it', async () => {
    const world = await createWorld(dialect);
    const replies = await Promise.all(
      ['ann', 'ANN', 'Ann', 'aNN'].map((username) =>
        world.call('POST', '/auth/register', { username, password: PASSWORD }),
      ),
    );
    const refused = replies.filter(({ status }) => status !== 201);
    expect(refused).toMatchObject(
      Array(3).fill({ status: 409, body: { error: { code: 'username_taken' } } }),
    );
  });

  test('signing in takes the name in any case, and the password from any keyboard', async () => {
    const world = await createWorld(dialect);
    const ann = await createAccount(world.services, 'Ann', 'caf\u00e9 au lait');
    expect(await world.signIn(' aNN\r\n', 'cafe\u0301 au lait')).toMatchObject(ann);
    for (const username of ['Ann', 'Nobody', 'no\0body']) {
      expectError(
        await world.call('POST', '/auth/login', { username, password: PASSWORD }),
        401,
        'bad_credentials',
      );
    }
  });

  test('closed registration leaves signing in open', async () => {
    const world = await createWorld(dialect, { options: { registration: 'closed' } });
    const reply = await world.call('POST', '/auth/register', { username: 'Ann', password: PASSWORD });
    expectError(reply, 403, 'registration_closed');
    await createAccount(world.services, 'Ann', PASSWORD);
    expect((await world.signIn('Ann')).username).toBe('Ann');
  });

  test('signing out ends that login alone, and can be repeated', async () => {
    const { world, ann } = await createFriends(dialect);
    const tablet = await world.signIn('Ann');
    const reply = await ann.call('POST', '/auth/logout');
    expect([reply.status, reply.headers.get('set-cookie')]).toEqual([
      204,
      expect.stringContaining('Max-Age=0'),
    ]);
    expectError(await ann.call('GET', '/me/export'), 401, 'unauthenticated');
    expect((await ann.call('POST', '/auth/logout')).status).toBe(204);
    expect((await tablet.profile()).username).toBe('Ann');
  });

  test("signing in over another player's cookie ends their login, and its push", async () => {
    const { world, ann } = await createFriends(dialect);
    const { id } = await world.db
      .selectFrom('logins')
      .select('id')
      .where('player_id', '=', ann.id)
      .executeTakeFirstOrThrow();
    const subscription = {
      endpoint: 'phone',
      login_id: id,
      player_id: ann.id,
      p256dh: '',
      auth: '',
      created_at: 0,
    };
    await world.db.insertInto('push_subscriptions').values(subscription).execute();

    await ann.call('POST', '/auth/login', { username: 'Bob', password: PASSWORD });
    expectError(await ann.call('GET', '/me/export'), 401, 'unauthenticated');
    expect(await world.db.selectFrom('push_subscriptions').selectAll().execute()).toEqual([]);
  });

  test('a login lasts a year from its last use', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    world.wait(365 * DAY_MS);
    expect((await ann.call('GET', '/auth/session')).headers.get('set-cookie')).toContain(ann.cookie);
    world.wait(365 * DAY_MS);
    expect((await ann.profile()).username).toBe('Ann');
    expectError(await bob.call('GET', '/me/export'), 401, 'unauthenticated');

    await sweepExpired(world.services);
    expect(await world.db.selectFrom('logins').select('player_id').execute()).toEqual([
      { player_id: ann.id },
    ]);
  });

  test('changing the password needs the old one, and ends the other logins', async () => {
    const { world, ann } = await createFriends(dialect);
    const tablet = await world.signIn('Ann');
    const change = (password: string, newPassword: string) =>
      ann.call('POST', '/auth/password', { password, newPassword });
    expectError(await change('not my password', 'battery staple'), 401, 'bad_credentials');
    expectError(await change(PASSWORD, 'short'), 400, 'invalid_request');
    expect((await change(PASSWORD, 'battery staple')).status).toBe(204);

    expectError(await tablet.call('GET', '/me/export'), 401, 'unauthenticated');
    expect((await ann.profile()).username).toBe('Ann');
    expect((await world.call('POST', '/auth/login', { username: 'Ann', password: PASSWORD })).status).toBe(
      401,
    );
    expect((await world.signIn('Ann', 'battery staple')).id).toBe(ann.id);
  });

  test('a private server tells a stranger nothing of disabled and deleted accounts', async () => {
    const { world, bob } = await createFriends(dialect);
    world.services.options.isPrivate = true;
    await disableAccount(world.services, 'Ann');
    await bob.call('DELETE', '/me', { password: PASSWORD });
    const refusalOf = async (username: string, password = 'a wild guess') =>
      (await world.call('POST', '/auth/login', { username, password })).body.error;

    const unknown = await refusalOf('Nobody');
    expect([await refusalOf('Ann'), await refusalOf('Bob')]).toEqual([unknown, unknown]);
    expect(await refusalOf('Ann', PASSWORD)).toMatchObject({ reason: 'account_disabled' });
  });

  test('a disabled player is signed out and out of sight, until their password is reset', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const { code } = await ann.challenge(null);
    const { runId } = await bob.challenge(null);
    await disableAccount(world.services, 'ann');

    expectError(await ann.call('GET', '/me/export'), 401, 'unauthenticated');
    const refused = await world.call('POST', '/auth/login', { username: 'Ann', password: PASSWORD });
    expect(refused.body.error).toMatchObject({
      code: 'bad_credentials',
      message: 'This account has been disabled.',
    });
    expect(outcomes(await bob.sync(sending(runId, 'Ann')))).toEqual(['unknown_player']);
    for (const path of ['/players/Ann', `/invites/${code}`])
      expectError(await bob.call('GET', path), 404, 'not_found');
    for (const path of ['/players?q=a', '/leaderboards/points', '/leaderboards/classic']) {
      expect(JSON.stringify((await bob.call('GET', path)).body)).not.toContain('Ann');
    }

    await resetPassword(world.services, 'ANN', 'battery staple');
    expect((await world.signIn('Ann', 'battery staple')).id).toBe(ann.id);
    await expect(disableAccount(world.services, 'Nobody')).rejects.toThrow('No player has that name.');
  });
});
