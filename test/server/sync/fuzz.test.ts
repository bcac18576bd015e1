import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mutation, outcomes, recording, sending, walk } from '../../support/api-player.ts';
import { openDuel, opening } from '../../support/duels.ts';
import { founding, foundLeague } from '../../support/leagues.ts';
import { randomId } from '../../support/runs.ts';
import { createFriends, onBothDatabases } from '../../support/world.ts';

const SETTINGS = { seed: 7, numRuns: 150 };

const text = fc.string({ unit: 'binary' });
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }),
  fc.constantFrom(undefined, -1, 1e308, 2 ** 31, '\0', '\ud800', 'constructor', '__proto__', 'A'.repeat(32)),
);

/** A sound object with one of its fields replaced. */
const damaged = (sound: object) =>
  fc
    .tuple(fc.constantFrom(...Object.keys(sound)), junk)
    .map(([field, value]) => ({ ...sound, [field]: value }));

/** A sound text with one stretch of it replaced. */
const spliced = (sound: string, filler: fc.Arbitrary<string>) =>
  fc
    .tuple(fc.nat(sound.length), fc.nat(3), filler)
    .map(([at, length, insert]) => sound.slice(0, at) + insert + sound.slice(at + length));

onBothDatabases((dialect) => {
  test('any mutation gets an answer of its own, and never an internal error', async () => {
    const { world, ann, bob } = await createFriends(dialect, { options: { rateLimit: false } });
    const { id: challengeId } = await bob.challenge('Ann');
    const duelId = await openDuel(bob, 'Ann');
    const { leagueId, members } = await foundLeague([ann, bob]);
    const inLeague = {
      leagueId,
      name: 'Club',
      username: 'Bob',
      muted: true,
      roundId: members[0].held(0).id,
      reaction: 'wow',
    };
    const run = walk();
    const sound = [
      { ...recording(run), playedAt: '2030-01-01T00:00:00Z' },
      sending(run.id, 'Bob'),
      mutation('challenge.accept', { challengeId }),
      ...['accept', 'decline', 'cancel'].map((action) => mutation(`duel.${action}`, { duelId })),
      ...['mute', 'react', 'rename', 'remove', 'transfer'].map((action) =>
        mutation(`league.${action}`, inLeague),
      ),
      mutation('notification.read', { notificationIds: [randomId()] }),
      mutation('player.block', { username: 'Bob' }),
    ];
    const withFreshId = (each: object) => ({ ...each, id: randomId() });
    const anyMutation = fc.oneof(
      junk,
      damaged(sound[0]),
      ...sound.map((each) => damaged(each).map(withFreshId)),
      damaged(opening('Bob', { rated: true, relaxed: false })).map(withFreshId),
      text.map((to) => opening(to)),
      damaged(founding({ relaxed: true })).map(withFreshId),
      text.map((name) => founding({ name })),
      damaged(run).map(recording),
      spliced('0L35U12R', fc.stringMatching(/^[0-9UDLRu -]{0,9}$/)).map((inputs) =>
        recording({ ...run, inputs }),
      ),
      spliced('daily/1/2030-01-01', text).map((maze) => recording({ ...run, maze })),
      spliced('gen/1/21x31/0123abcd', fc.nat(99).map(String)).map((maze) =>
        recording({ ...run, rules: 'hunter/1', maze }),
      ),
    );

    const answersEach = fc.asyncProperty(fc.array(anyMutation, { maxLength: 8 }), async (mutations) => {
      const reply = await ann.sync(...mutations);
      expect(reply.results).toHaveLength(mutations.length);
      expect(outcomes(reply)).not.toContain('internal_error');
    });
    await fc.assert(answersEach, SETTINGS);
    expect(world.logged).toEqual([]);
  });

  test('every cursor but the one that was issued gets a reset', async () => {
    const { ann } = await createFriends(dialect);
    const { cursor: issued } = await ann.sync(recording(walk()));
    const anyCursor = fc.oneof(
      text,
      spliced(issued, text),
      spliced(issued, fc.stringMatching(/^[0-9a-f.-]{0,12}$/)),
    );
    const resetsUnlessIssued = fc.asyncProperty(anyCursor, async (cursor) => {
      ann.mirror.cursor = cursor;
      expect((await ann.sync()).reset).toBe(cursor !== issued);
    });
    await fc.assert(resetsUnlessIssued, SETTINGS);
  });

  test('no request body or path causes a 500', async () => {
    const { ann } = await createFriends(dialect, { options: { rateLimit: false } });
    const segment = fc.oneof(text.map(encodeURIComponent), fc.constantFrom('%', '%00', '%ff%fe'));
    const path = fc.constantFrom(
      '/players/',
      '/players?q=',
      '/runs/',
      '/invites/',
      '/duel-invites/',
      '/league-invites/',
      '/leaderboards/points?active=',
      '/leaderboards/daily-',
    );
    const syncRequest = damaged({ userId: ann.id, cursor: null, mutations: [] });
    const credentials = damaged({ username: 'Bob', password: 'wrong' });

    const neverFails = fc.asyncProperty(
      path,
      segment,
      syncRequest,
      credentials,
      async (start, end, request, login) => {
        expect((await ann.call('GET', `${start}${end}x`)).status).toBeLessThan(500);
        expect((await ann.call('POST', '/sync', request)).status).toBeLessThan(500);
        expect((await ann.call('POST', '/auth/login', login)).status).toBeLessThan(500);
      },
    );
    await fc.assert(neverFails, SETTINGS);
  });

  test('nesting as deep as the body allows is just a bad mutation', async () => {
    const { ann } = await createFriends(dialect);
    const deep = '['.repeat(200_000) + ']'.repeat(200_000);
    const read = `{"id":"${randomId()}","type":"notification.read","notificationIds":${deep}}`;
    const { body } = await ann.call('POST', '/sync', `{"userId":"${ann.id}","mutations":[${deep},${read}]}`);
    expect(outcomes(body)).toEqual(['invalid_mutation', 'invalid_mutation']);
  });
});
