import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../../server/base/time.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { type ApiPlayer, TICKS } from '../../support/api-player.ts';
import {
  createFriends,
  createWorld,
  expectError,
  onBothDatabases,
  sharedLocation,
} from '../../support/world.ts';

const UNKNOWN_CODE = '0123456789';

const claim = (player: ApiPlayer, code = '') => player.call('POST', `/invites/${code}/claim`);

onBothDatabases((dialect) => {
  test('a stranger sees an invitation, claims it, and plays it', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const { id, code, to, stake, runId } = await ann.challenge(null);
    expect([to, code]).toEqual([null, expect.stringMatching(/^[0-9A-HJKMNP-TV-Z]{10}$/)]);
    const typed = `%20${code!.slice(0, 5)}-${code!.slice(5)}`.toLowerCase();
    expect((await world.call('GET', `/invites/${typed}`)).body).toEqual({
      from: 'Ann',
      stake,
      rules: 'classic/1',
      maze: 'main',
      runId,
    });
    expectError(await world.call('POST', `/invites/${code}/claim`), 401, 'unauthenticated');

    const { body } = await claim(bob, typed);
    expect(body.challenge).toMatchObject({ id, to: 'Bob', state: 'open' });
    expect((await claim(bob, code)).body).toEqual(body);
    expect([await bob.view(id), await bob.newsOf(id)]).toEqual([body.challenge, ['received']]);
    expect((await bob.call('GET', `/invites/${code}`)).status).toBe(200);
    expect(await ann.act('challenge.cancel', { challengeId: id })).toBe('not_allowed');

    await bob.attempt(id, TICKS.high);
    expect(await ann.view(id)).toMatchObject({ to: 'Bob', winner: 'Bob' });
  });

  test('of those who claim one invitation at once, on any process, exactly one gets it', async () => {
    const location = await sharedLocation(dialect);
    const { world, ann } = await createFriends(dialect, { location });
    const worlds = [world, await createWorld(dialect, { location })];
    const rivals = await Promise.all(
      [0, 1, 2, 3, 4, 5].map((index) => worlds[index % 2].register(`rival${index}`)),
    );

    for (let round = 0; round < 5; round++) {
      const { id, code } = await ann.challenge(null);
      const statuses = (await Promise.all(rivals.map((rival) => claim(rival, code)))).map(
        ({ status }) => status,
      );
      expect(statuses.toSorted((a, b) => a - b)).toEqual([200, 404, 404, 404, 404, 404]);
      expect((await ann.view(id)).to).toBe(rivals[statuses.indexOf(200)].username);
    }
  });

  test('a claim and a cancellation at once do not both succeed', async () => {
    const { ann, bob } = await createFriends(dialect);
    for (let round = 0; round < 5; round++) {
      const { id, code } = await ann.challenge(null);
      const [{ status }, outcome] = await Promise.all([
        claim(bob, code),
        ann.act('challenge.cancel', { challengeId: id }),
      ]);
      expect(outcome).toBe(status === 200 ? 'not_allowed' : 'applied');
    }
  });

  test('unknown, malformed, used, cancelled and expired codes all get the same answer', async () => {
    const { world, ann, bob } = await createFriends(dialect, { options: { rateLimit: false } });
    const expired = await ann.challenge(null);
    world.wait(30 * DAY_MS);
    const [used, cancelled] = [await ann.challenge(null), await ann.challenge(null)];
    await claim(await world.register('Cat'), used.code);
    await ann.act('challenge.cancel', { challengeId: cancelled.id });
    expect(await ann.view(cancelled.id)).toMatchObject({ state: 'cancelled', cancelReason: 'withdrawn' });

    const notFound = {
      status: 404,
      body: { error: { code: 'not_found', message: 'This code is wrong, used or expired.' } },
    };
    for (const code of [
      UNKNOWN_CODE,
      encodeURIComponent('<b>\u001b\u202e'),
      used.code,
      cancelled.code,
      expired.code,
    ]) {
      expect(await world.call('GET', `/invites/${code}`)).toMatchObject(notFound);
      expect(await claim(bob, code)).toMatchObject(notFound);
    }
  });

  test('an invitation is no way to challenge oneself, or to send a player one run twice', async () => {
    const { ann, bob } = await createFriends(dialect);
    const { runId } = await ann.challenge('Bob');
    const { code } = await ann.challenge(null, ann.mirror.runs.get(runId));
    expectError(await claim(ann, code), 403, 'forbidden');
    expect(await claim(bob, code)).toMatchObject({
      status: 404,
      body: { error: { code: 'not_found', reason: 'run_received' } },
    });
    for (const player of [ann, bob])
      expect((await player.call('GET', `/invites/${code}`)).body.runId).toBe(runId);
  });

  test('a crowd at one address can open a good link together, and a used one locks nobody out', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const [good, used] = [await ann.challenge(null), await ann.challenge(null)];
    await claim(bob, used.code);
    const visits = async (code?: string) => {
      const replies = await Promise.all(
        Array.from({ length: 30 }, () => world.call('GET', `/invites/${code}`)),
      );
      return replies.map(({ status }) => status);
    };
    expect(await visits(used.code)).toEqual(Array(30).fill(404));
    expect(await visits(good.code)).toEqual(Array(30).fill(200));
  });

  test('a burst of guesses gets no more tries, even if its last is right', async () => {
    const { world, ann } = await createFriends(dialect);
    const codes = [...Array(14).fill(UNKNOWN_CODE), (await ann.challenge(null)).code];
    const replies = await Promise.all(codes.map((code) => world.call('GET', `/invites/${code}`)));
    expect(replies.map(({ status }) => status)).toEqual([...Array(10).fill(404), ...Array(5).fill(429)]);
  });

  test('ten misses in a minute get 429, and hits are free', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const { code } = await ann.challenge(null);
    for (let misses = 0; misses < 10; misses++) {
      expect((await world.call('GET', `/invites/${code}`)).status).toBe(200);
      expectError(await world.call('GET', `/invites/${UNKNOWN_CODE}`), 404, 'not_found');
    }
    const limited = await world.call('GET', `/invites/${code}`);
    expect([limited.status, limited.headers.get('retry-after')]).toEqual([429, '60']);
    expect((await bob.call('GET', `/invites/${code}`)).status).toBe(200);
    world.wait(MINUTE_MS);
    expect((await world.call('GET', `/invites/${code}`)).status).toBe(200);
  });
});
