import { expect, test } from 'vitest';
import { outcomes, sending, TICKS } from '../../support/api-player.ts';
import { createFriends, createWorld, expectError, onBothDatabases } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('search finds names by their start, and takes every character as itself', async () => {
    const world = await createWorld(dialect);
    for (const name of [
      'Anna',
      'an_dy',
      'ANZ',
      'Joanna',
      ...'0123456789X'.split('').map((end) => `bot${end}`),
    ]) {
      await world.register(name);
    }
    const search = async (q: string) => {
      const { body } = await world.call('GET', `/players?q=${encodeURIComponent(q)}`);
      return body.players.map(({ username }) => username);
    };
    expect(await search(' aN ')).toEqual(['an_dy', 'Anna', 'ANZ']);
    expect(await search('an_')).toEqual(['an_dy']);
    expect(await search('bot')).toHaveLength(10);
    for (const q of ['', '%', '_', "' or 1=1 --", '<b>x</b>', 'an\u202e', '\u001b', '\0'])
      expect(await search(q)).toEqual([]);
  });

  test('a profile is public, but whom it blocks is not', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const { stake, runId } = await ann.challenge('Bob');
    await ann.act('player.block', { username: 'Bob' });
    const profile = {
      username: 'Ann',
      points: 0,
      challengesSent: 1,
      challengesWon: 0,
      rating: 1500,
      provisional: true,
      ratedDuels: 0,
      bests: { classic: { score: stake, runId } },
      medals: { bronze: 0, silver: 0, gold: 0 },
      ratingHistory: [],
    };
    expect((await world.call('GET', '/players/aNN')).body).toEqual(profile);
    expect((await bob.call('GET', '/players/aNN')).body).toEqual({ ...profile, obstacle: 'blocked' });
    expect((await ann.call('GET', '/players/Ann')).body).toEqual({ ...profile, blocked: ['Bob'] });
    expectError(await world.call('GET', '/players/Nobody'), 404, 'not_found');
  });

  test('after a block, no route reaches the player, but accepted challenges stand', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const burst = await Promise.all(Array.from({ length: 30 }, () => ann.challenge('Bob')));
    const [annsInvitation, bobsInvitation] = [await ann.challenge(null), await bob.challenge(null)];
    const fromCat = await (await world.register('Cat')).challenge('Bob');
    await bob.act('challenge.accept', { challengeId: burst[0].id });

    expect(await bob.act('player.block', { username: ' ann ' })).toBe('applied');
    expect(burst.map(({ id }) => bob.mirror.challenges.get(id)!.state)).toEqual([
      'accepted',
      ...Array(29).fill('declined'),
    ]);
    expect((await bob.view(fromCat.id)).state).toBe('open');
    expect(await ann.newsOf(burst[1].id)).toEqual(['declined']);

    const { cursor } = bob.mirror;
    expect(
      outcomes(await ann.sync(sending(annsInvitation.runId, 'Bob'), sending(burst[1].runId, 'Bob'))),
    ).toEqual(['blocked', 'blocked']);
    expectError(await ann.call('POST', `/invites/${bobsInvitation.code}/claim`), 404, 'not_found');
    expectError(await bob.call('POST', `/invites/${annsInvitation.code}/claim`), 404, 'not_found');
    expect((await bob.sync()).cursor).toBe(cursor);

    await bob.attempt(burst[0].id, TICKS.low);
    expect((await ann.view(burst[0].id)).winner).toBe('Ann');
  });

  test('a block at the moment of a send leaves no open challenge', async () => {
    const { ann, bob } = await createFriends(dialect);
    for (let round = 0; round < 5; round++) {
      const { runId } = await ann.challenge(null);
      await Promise.all([ann.sync(sending(runId, 'Bob')), bob.act('player.block', { username: 'Ann' })]);
      await bob.act('player.unblock', { username: 'Ann' });
    }
    expect([...bob.mirror.challenges.values()].filter(({ state }) => state === 'open')).toEqual([]);
  });

  test('blocking and unblocking can be repeated, and need a real other player', async () => {
    const { ann, bob } = await createFriends(dialect);
    const actOn = (type: string, names: string[]) =>
      Promise.all(names.map((username) => bob.act(type, { username })));
    expect(await actOn('player.block', ['Ann', 'ANN', 'Bob', 'Nobody'])).toEqual([
      'applied',
      'applied',
      'not_allowed',
      'unknown_player',
    ]);
    expect((await bob.profile()).blocked).toEqual(['Ann']);
    expect(await actOn('player.unblock', ['Ann', 'ann', 'Nobody'])).toEqual([
      'applied',
      'applied',
      'unknown_player',
    ]);
    expect((await bob.profile()).blocked).toEqual([]);
    expect((await ann.challenge('Bob')).state).toBe('open');
  });
});
