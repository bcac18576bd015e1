import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../../server/base/time.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { mutation } from '../../support/api-player.ts';
import {
  createFriends,
  createWorld,
  expectError,
  onBothDatabases,
  PASSWORD,
  sharedLocation,
  type World,
} from '../../support/world.ts';

const signIn = (world: World, username: string, password: string, forwardedFor = '192.0.2.1') =>
  world.call('POST', '/auth/login', { username, password }, { 'x-forwarded-for': forwardedFor });

/** How many of these wrong passwords were looked at. They are all sent at once. */
async function countJudged(tries: number, guess: (index: number) => ReturnType<typeof signIn>) {
  const replies = await Promise.all(Array.from({ length: tries }, (_, index) => guess(index)));
  return replies.filter(({ status }) => status === 401).length;
}

onBothDatabases((dialect) => {
  test('mistyping one password locks out neither the household nor that player elsewhere', async () => {
    const { world } = await createFriends(dialect, { options: { trustProxy: true } });
    expect(await countJudged(12, (index) => signIn(world, index % 2 ? 'Ann' : ' ann', 'wrong'))).toBe(10);
    const limited = await signIn(world, 'Ann', PASSWORD);
    expectError(limited, 429, 'rate_limited');
    expect(limited.headers.get('retry-after')).toBe('300');

    expect((await signIn(world, 'Bob', PASSWORD)).status).toBe(200);
    expect((await signIn(world, 'Ann', PASSWORD, '192.0.2.2')).status).toBe(200);
    world.wait(5 * MINUTE_MS);
    expect((await signIn(world, 'Ann', PASSWORD)).status).toBe(200);
  });

  test('right passwords are not counted', async () => {
    const { world } = await createFriends(dialect);
    for (let times = 0; times < 12; times++) expect((await signIn(world, 'Ann', PASSWORD)).status).toBe(200);
  });

  test('the limit holds across processes', async () => {
    const location = await sharedLocation(dialect);
    const worlds = [
      (await createFriends(dialect, { location })).world,
      await createWorld(dialect, { location }),
    ];
    expect(await countJudged(24, (index) => signIn(worlds[index % 2], 'Ann', 'wrong'))).toBe(10);
  });

  test.each([
    { trustProxy: false, header: (index: number) => `192.0.2.${index}` },
    { trustProxy: true, header: (index: number) => `192.0.2.${index}, 198.51.100.1` },
    { trustProxy: true, header: (index: number) => `2001:db8::${index + 1}:1:2:3` },
  ])(
    'an address of its own invention gains a client nothing (trustProxy: $trustProxy)',
    async ({ trustProxy, header }) => {
      const { world } = await createFriends(dialect, { options: { trustProxy } });
      expect(await countJudged(12, (index) => signIn(world, 'Ann', 'wrong', header(index)))).toBe(10);
    },
  );

  test('guesses at one name from many addresses have a limit too', async () => {
    const { world } = await createFriends(dialect, { options: { trustProxy: true } });
    expect(await countJudged(105, (index) => signIn(world, 'Ann', 'wrong', `192.0.2.${index}`))).toBe(100);
  });

  test('a borrowed phone cannot guess the password through the routes that confirm it', async () => {
    const { ann } = await createFriends(dialect);
    expect(await countJudged(12, () => ann.call('DELETE', '/me', { password: 'wrong' }))).toBe(10);
  });

  test('a flood of mutations is delayed, and reading goes on', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const flood = Array(50).fill({});
    for (let batch = 0; batch < 60; batch++) await ann.sync(...flood);
    const block = mutation('player.block', { username: 'Bob' });
    const limited = await ann.call('POST', '/sync', { userId: ann.id, mutations: [block] });
    expectError(limited, 429, 'rate_limited');
    expect((await ann.profile()).blocked).toEqual([]);
    expect((await bob.sync(...flood)).results).toHaveLength(50);

    world.wait(1000 * Number(limited.headers.get('retry-after')));
    expect((await ann.sync(block)).changes.profile.blocked).toEqual(['Bob']);
  });

  test('limits that were spent while the clock was ahead renew when it is put right', async () => {
    const { world, ann } = await createFriends(dialect);
    const { code } = await ann.challenge(null);
    const flood = { userId: ann.id, mutations: Array(50).fill({}) };
    const statuses = async () => [
      (await signIn(world, 'Ann', PASSWORD)).status,
      (await world.call('GET', `/invites/${code}`)).status,
      (await ann.call('POST', '/sync', flood)).status,
    ];
    world.wait(300 * DAY_MS);
    await countJudged(10, () => signIn(world, 'Ann', 'wrong'));
    await countJudged(10, () => world.call('GET', '/invites/0000000000'));
    for (let batch = 0; batch < 60; batch++) await ann.call('POST', '/sync', flood);
    expect(await statuses()).toEqual([429, 429, 429]);

    world.wait(-300 * DAY_MS);
    expect(await statuses()).toEqual([200, 200, 200]);
  });

  test('the limits can be turned off', async () => {
    const { world } = await createFriends(dialect, { options: { rateLimit: false } });
    expect(await countJudged(12, () => signIn(world, 'Ann', 'wrong'))).toBe(12);
  });
});
