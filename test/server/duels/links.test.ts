import { expect, test } from 'vitest';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { duelOf, openDuel, playDuel, RUSH_TICKS } from '../../support/duels.ts';
import { createFriends, expectError } from '../../support/world.ts';

async function withLink() {
  const friends = await createFriends('sqlite');
  const makeLink = async () => duelOf(friends.ann, await openDuel(friends.ann, null));
  const { id: duelId, code } = await makeLink();
  return { ...friends, makeLink, duelId, code: code!, path: `/duel-invites/${code}` };
}

test('a stranger sees a link, claims it, and plays an unrated duel', async () => {
  const { world, ann, bob, duelId, code, path } = await withLink();
  await playDuel(ann, duelId);
  const typed = encodeURIComponent(` ${code.slice(0, 5)}-${code.slice(5)} `.toLowerCase());
  expect((await world.call('GET', `/duel-invites/${typed}`)).body).toEqual({
    from: 'Ann',
    rules: 'rush/1',
    relaxed: false,
    deadline: '2030-01-08T12:00:00.000Z',
  });
  expectError(await world.call('POST', `${path}/claim`, {}), 401, 'unauthenticated');
  expectError(await ann.call('POST', `${path}/claim`, {}), 403, 'forbidden');

  const { duel } = (await bob.call('POST', `${path}/claim`, {})).body;
  expect(duel).toMatchObject({ id: duelId, to: 'Bob', state: 'open', rated: false, unratedReason: 'link' });
  expect(Object.keys(duel).filter((key) => /code|Score|RunId/.test(key))).toEqual([]);
  expect((await bob.call('POST', `${path}/claim`, {})).body).toEqual({ duel });
  expect(await bob.newsOf(duelId)).toEqual(['duel_received']);
  expect(await ann.act('duel.cancel', { duelId })).toBe('not_allowed');

  await playDuel(bob, duelId, RUSH_TICKS.high);
  expect(await duelOf(ann, duelId)).toMatchObject({ winner: 'Bob' });
  expect(await bob.profile()).toMatchObject({ rating: 1500, ratedDuels: 0 });
});

test('wrong, used, cancelled, blocked and expired links all get the same answer', async () => {
  const { world, ann, bob, makeLink, code } = await withLink();
  const cat = await world.register('Cat');
  const [cancelled, live] = [await makeLink(), await makeLink()];
  await cat.call('POST', `/duel-invites/${code}/claim`, {});
  expect(await ann.act('duel.cancel', { duelId: cancelled.id })).toBe('applied');
  expect(await duelOf(ann, cancelled.id)).toMatchObject({ state: 'cancelled', cancelReason: 'withdrawn' });
  expect(await ann.newsOf(cancelled.id)).toEqual([]);
  const expectNone = async (typed?: string) => {
    for (const reply of [
      await bob.call('GET', `/duel-invites/${typed}`),
      await bob.call('POST', `/duel-invites/${typed}/claim`, {}),
    ]) {
      expect(reply).toMatchObject({ status: 404, body: { error: { reason: 'no_such_code' } } });
    }
  };
  for (const typed of ['0000000000', 'x', code, cancelled.code]) await expectNone(typed);

  await ann.act('player.block', { username: 'Bob' });
  await expectNone(live.code);
  await ann.act('player.unblock', { username: 'Bob' });
  expect((await bob.call('GET', `/duel-invites/${live.code}`)).status).toBe(200);
  world.wait(7 * DAY_MS);
  await expectNone(live.code);
});

test("a code may be tried as each kind: a duel's is no wrong invitation, and each kind allows ten misses", async () => {
  const { world, code, path } = await withLink();
  for (let tries = 0; tries < 10; tries++) {
    for (const tried of [`/invites/${code}`, '/invites/0000000000', '/duel-invites/0000000000']) {
      expectError(await world.call('GET', tried), 404, 'not_found');
    }
  }
  expectError(await world.call('GET', path), 429, 'rate_limited');
});
