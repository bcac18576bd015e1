import { expect, test, vi } from 'vitest';
import { readUserAgent } from '../../../server/logins/user-agent.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { request } from '../../../sw/store/api.ts';
import { walk } from '../../support/api-player.ts';
import { createDevice } from '../../support/device.ts';
import {
  isSignedIn,
  link,
  linkCodeOf,
  NEW_PASSWORD,
  outcomeOf,
  signedInBy,
} from '../../support/getting-in.ts';
import { createFriends, createWorld, onBothDatabases, PASSWORD, START_TIME } from '../../support/world.ts';

const WEBKIT = 'AppleWebKit/537.36 (KHTML, like Gecko)';
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)';
const FIREFOX = 'Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0';

const devicesOf = async (player) => (await player.call('GET', '/me/devices')).body.devices;
const idOf = async (player) => (await devicesOf(player))[0].id;

test.each([
  [`${IPHONE} Version/18.5 Mobile/15E148 Safari/604.1`, 'Safari', 'iPhone'],
  [`${IPHONE} CriOS/138.0 Mobile/15E148 Safari/604.1`, 'Chrome', 'iPhone'],
  [
    `Mozilla/5.0 (Linux; Android 10; K) ${WEBKIT} SamsungBrowser/28.0 Chrome/130.0 Mobile Safari/537.36`,
    'Samsung Internet',
    'Android',
  ],
  [
    `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${WEBKIT} Chrome/138.0 Safari/537.36 Edg/138.0`,
    'Edge',
    'Windows',
  ],
  ['<b>curl</b>/8.5', null, null],
])('%s is %s on %s', (header, browser, system) => {
  expect(readUserAgent(header)).toEqual({ browser, system });
});

onBothDatabases((dialect) => {
  test('a link code signs in one other device, for ten minutes', async () => {
    const { world, ann } = await createFriends(dialect);
    const replaced = await linkCodeOf(ann);
    const { body } = await ann.call('POST', '/auth/link-code');
    expect(body).toEqual({
      code: expect.stringMatching(/^[0-9A-Z]{3}-[0-9A-Z]{3}-[0-9A-Z]{3}$/),
      expiresAt: new Date(START_TIME + 600_000).toISOString(),
    });
    world.wait(599_999);
    expect([await link(world, replaced), await link(world, body.code, 'Bob')].map(outcomeOf)).toEqual([
      'wrong_code',
      'wrong_code',
    ]);
    const tablet = signedInBy(
      world,
      await link(world, ` ${body.code.toLowerCase().replaceAll('-', ' ')}\n`, 'ANN'),
    );
    expect([tablet.id, await isSignedIn(tablet), await isSignedIn(ann)]).toEqual([ann.id, true, true]);

    const late = await linkCodeOf(ann);
    world.wait(600_000);
    expect(outcomeOf(await link(world, late))).toBe('wrong_code');
  });

  test('a link code ends with the login that made it, and with the password', async () => {
    const { world, ann } = await createFriends(dialect);
    const stolen = await world.signIn('Ann');
    const thiefs = await linkCodeOf(stolen);
    await ann.call('DELETE', `/me/devices/${await idOf(stolen)}`);
    expect(outcomeOf(await link(world, thiefs))).toBe('wrong_code');

    const givenAway = await linkCodeOf(ann);
    await ann.call('POST', '/auth/password', { password: PASSWORD, newPassword: NEW_PASSWORD });
    expect(outcomeOf(await link(world, givenAway))).toBe('wrong_code');
  });

  test('the list has the asking device first, and its last use costs one write a day', async () => {
    const { world, ann } = await createFriends(dialect);
    world.wait(1000);
    await world.call(
      'POST',
      '/auth/login',
      { username: 'Ann', password: PASSWORD },
      { 'user-agent': FIREFOX },
    );
    const at = (ms: number) => new Date(START_TIME + ms).toISOString();
    const id = expect.any(String);
    expect(await devicesOf(ann)).toEqual([
      { id, current: true, createdAt: at(0), usedAt: at(0) },
      { id, current: false, browser: 'Firefox', system: 'Android', createdAt: at(1000), usedAt: at(1000) },
    ]);

    await ann.sync();
    const writes = vi.spyOn(world.services.database, 'transaction');
    world.wait(DAY_MS - 2000);
    await ann.sync();
    expect(writes).not.toHaveBeenCalled();
    world.wait(1000);
    await ann.call('POST', '/sync', { userId: ann.id }, { 'user-agent': FIREFOX });
    expect(writes).toHaveBeenCalledOnce();
    writes.mockRestore();
    expect((await devicesOf(ann))[0]).toMatchObject({
      browser: 'Firefox',
      createdAt: at(0),
      usedAt: at(DAY_MS),
    });
    expect((await ann.call('GET', '/me/export')).body.devices).toEqual(await devicesOf(ann));
  });

  test("signing a device out ends its push and tells its streams, and touches nobody else's", async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const [phone, tablet] = [await world.signIn('Ann'), await world.signIn('Ann')];
    const id = await idOf(phone);
    const subscription = {
      endpoint: 'phone',
      login_id: id,
      player_id: ann.id,
      p256dh: '',
      auth: '',
      created_at: 0,
    };
    await world.db.insertInto('push_subscriptions').values(subscription).execute();

    for (const each of [id, '%00'])
      expect((await bob.call('DELETE', `/me/devices/${each}`)).status).toBe(204);
    expect(await isSignedIn(phone)).toBe(true);
    await ann.call('DELETE', `/me/devices/${id}`);
    expect(await Promise.all([ann, phone, tablet].map(isSignedIn))).toEqual([true, false, true]);
    expect(await world.db.selectFrom('push_subscriptions').selectAll().execute()).toEqual([]);
    expect([...world.announced.at(-1)!.playerIds]).toEqual([ann.id]);

    await ann.call('DELETE', '/me/devices');
    expect(await Promise.all([ann, tablet, bob].map(isSignedIn))).toEqual([true, false, true]);
  });
});

test('a device that was signed out from afar keeps its scores, and sends them once it is linked again', async () => {
  const world = await createWorld('sqlite');
  const phone = createDevice(world.fetch);
  await phone.enter('register', 'Ann');
  const laptop = await world.signIn('Ann');
  const run = walk();
  await phone.record(run);
  await laptop.call('DELETE', '/me/devices');
  await phone.sync();
  expect(await phone.view()).toMatchObject({ connection: 'signed-out', waiting: 1 });

  await request(phone.store, 'POST /auth/link', {
    body: { username: 'Ann', code: await linkCodeOf(laptop) },
  });
  await phone.sync();
  expect(await phone.view()).toMatchObject({ connection: 'online', waiting: 0 });
  expect((await laptop.sync()).changes.runs).toMatchObject([run]);
});
