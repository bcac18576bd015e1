import { expect, test } from 'vitest';
import { createFriends, createWorld, expectError, onBothDatabases, PASSWORD } from '../../support/world.ts';

const ANN = { username: 'Ann', password: PASSWORD };

onBothDatabases((dialect) => {
  test("writes come from the server's own pages or from programs, never from another site", async () => {
    const { world, ann } = await createFriends(dialect);
    for (const origin of ['https://evil.test', 'http://localhost:81', 'null']) {
      expectError(await ann.call('POST', '/auth/logout', undefined, { origin }), 403, 'forbidden');
    }
    const own = await world.call('POST', '/auth/login', ANN, { origin: 'http://localhost' });
    expect(own.headers.get('set-cookie')).not.toContain('Secure');
    expect((await ann.profile()).username).toBe('Ann');
  });

  test('behind a TLS proxy, the public URL decides, whatever Host says', async () => {
    const options = { trustProxy: true, publicUrl: new URL('https://game.test') };
    const { world } = await createFriends(dialect, { options });
    const signInFrom = (origin: string) =>
      world.call('POST', '/auth/login', ANN, { origin, host: 'evil.test', 'x-forwarded-host': 'evil.test' });

    expect((await signInFrom('https://game.test')).headers.get('set-cookie')).toContain('; Secure');
    for (const origin of ['https://evil.test', 'http://game.test', 'http://localhost']) {
      expectError(await signInFrom(origin), 403, 'forbidden');
      expect(world.logged.at(-1)).toMatchObject({ origin, expected: 'https://game.test' });
    }
  });

  test.each([
    [true, 200],
    [false, 403],
  ])('with no public URL and trustProxy %s, forwarded headers give %i', async (trustProxy, status) => {
    const { world } = await createFriends(dialect, { options: { trustProxy } });
    const headers = {
      origin: 'https://game.test',
      'x-forwarded-host': 'game.test',
      'x-forwarded-proto': 'https',
    };
    expect((await world.call('POST', '/auth/login', ANN, headers)).status).toBe(status);
  });

  test('a body must be JSON, and of the right shape', async () => {
    const { world } = await createFriends(dialect);
    const post = (body: unknown, type = 'application/json') =>
      world.call('POST', '/auth/login', body, { 'content-type': type });
    expectError(await post(ANN, 'text/plain'), 415, 'json_required');
    expectError(await post('username=Ann', 'application/x-www-form-urlencoded'), 415, 'json_required');
    for (const body of ['', '{"username":', 'null', '[]', { username: 'Ann' }]) {
      expectError(await post(body), 400, 'invalid_request');
    }
    expect((await post(ANN, 'Application/JSON; charset=utf-8')).status).toBe(200);
    expect((await post(`\ufeff${JSON.stringify(ANN)}\r\n`)).status).toBe(200);
  });

  test('a sync may have 1 MiB and 50 mutations, and no more', async () => {
    const { ann } = await createFriends(dialect);
    const post = (body: unknown) => ann.call('POST', '/sync', body);
    expect((await post(JSON.stringify({ userId: ann.id }).padEnd(2 ** 20))).status).toBe(200);
    expectError(await post(JSON.stringify({ userId: ann.id }).padEnd(2 ** 20 + 1)), 413, 'too_large');
    expectError(await post({ userId: ann.id, mutations: Array(51).fill({}) }), 413, 'too_large');
  });

  test.each([{ 'content-length': String(2 ** 30) }, {}])(
    'an endless body is refused at once (%j)',
    async (length) => {
      const { world, ann } = await createFriends(dialect);
      const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65_536)) });
      const headers = { 'content-type': 'application/json', cookie: ann.cookie, ...length };
      const init = { method: 'POST', headers, body, duplex: 'half' };
      expect((await world.fetch('/api/v1/sync', init)).status).toBe(413);
    },
  );

  test('an unknown path and a broken database answer in the shape of every error', async () => {
    const world = await createWorld(dialect);
    const missing = await world.fetch('/api/v1/nothing');
    expectError({ status: missing.status, body: await missing.json() }, 404, 'not_found');

    await world.db.schema.alterTable('strikes').renameTo('gone').execute();
    const broken = await world.call('GET', '/invites/SECRETC0DE');
    expectError(broken, 500, 'internal_error');
    expect(broken.body.error.message).not.toContain('strikes');
    expect(broken.headers.get('cache-control')).toBe('no-store');
    expect(JSON.stringify(world.logged)).toContain('strikes');
    expect(JSON.stringify(world.logged)).not.toContain('SECRETC0DE');
  });
});
