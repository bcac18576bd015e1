import { expect, test } from 'vitest';
import { insertPlayer } from '../../../server/accounts/accounts.ts';
import { transact } from '../../../server/core/services.ts';
import { isLiveLeagueCode, joinLeague } from '../../../server/leagues/invites.ts';
import { outcomes } from '../../support/api-player.ts';
import { createLeagueWorld, founding } from '../../support/leagues.ts';
import { expectError, onBothDatabases } from '../../support/world.ts';

const newsOf = ({ mirror }: { mirror: { notifications: Map<string, unknown> } }) => [
  ...mirror.notifications.values(),
];

onBothDatabases((dialect) => {
  test('one link shows a league to anybody, and lets any number join, however often it is tried', async () => {
    const { world, code, leagueId, ann, dan } = await createLeagueWorld(dialect, { name: '  昼休み <b>🍜 ' });
    const invite = { name: '昼休み <b>🍜', owner: 'Ann', members: 3 };
    expect((await world.call('GET', `/league-invites/${code}`)).body).toEqual(invite);
    expect((await ann.call('GET', `/league-invites/${code}`)).body).toEqual({ ...invite, leagueId });

    const typed = [
      ` ${code.slice(0, 5)}-${code.slice(5)} `.toLowerCase(),
      `Join us: https://game.test/l/${code}!`,
    ];
    const replies = await Promise.all([code, ...typed].map(dan.join));
    const league = await dan.league();
    expect(replies.map(({ body }) => body)).toEqual([{ league }, { league }, { league }]);
    expect(league).toMatchObject({
      owner: 'Ann',
      code,
      members: ['Ann', 'Bob', 'Cat', 'Dan'],
      lastSeason: null,
    });
    expect((await ann.league()).members).toHaveLength(4);
  });

  test('fellow members count as players whom one knows', async () => {
    const { ann, bob, dan } = await createLeagueWorld(dialect);
    await ann.act('profile.update', { challengesFrom: 'known' });
    const obstacleFor = async (visitor: typeof ann) =>
      (await visitor.call('GET', '/players/Ann')).body.obstacle;
    expect([await obstacleFor(bob), await obstacleFor(dan)]).toEqual([undefined, 'takes_known_only']);
    await bob.do('leave');
    expect(await obstacleFor(bob)).toBe('takes_known_only');
  });

  test('a league that cannot be is refused with its reason', async () => {
    const { leagueId, ann, dan } = await createLeagueWorld(dialect);
    const faults = [
      { name: ' ' },
      { name: 'x'.repeat(41) },
      { name: 'a\u202eb' },
      { name: 'a\u001b[2J' },
      { timeZone: 'Mars/Olympus' },
      { seasonDays: 10 },
      { leagueId },
    ];
    const { results } = await dan.sync(...faults.map(founding));
    expect(results.map((result) => 'error' in result && result.error.reason)).toEqual([
      'name_blank',
      'name_too_long',
      'name_has_controls',
      'name_has_controls',
      'field_invalid',
      'field_type',
      'league_id_taken',
    ]);
    expect(await ann.do('rename', { name: 'a\nb' })).toBe('invalid_mutation');
    expect(await ann.do('rename', { name: '👩‍👩‍👧'.repeat(40) })).toBe('applied');
  });

  test('a league has 100 members at most, and a player 20 leagues', async () => {
    const { world, code, dan } = await createLeagueWorld(dialect);
    const made = await dan.sync(...Array.from({ length: 21 }, () => founding()));
    expect(outcomes(made)).toEqual([...Array(20).fill('applied'), 'not_allowed']);
    expect((await dan.join(code)).body.error).toMatchObject({
      code: 'forbidden',
      reason: 'too_many_leagues',
    });

    const joins = await Promise.allSettled(
      Array.from({ length: 99 }, async (_, index) => {
        const { id } = await transact(world.services, (write) => insertPlayer(write, `extra${index}`, ''));
        return joinLeague(world.services, { address: '', playerId: id }, code);
      }),
    );
    expect(
      joins.flatMap((join) => (join.status === 'rejected' ? join.reason.explanation.reason : [])),
    ).toEqual(['league_full', 'league_full']);
    expect(await isLiveLeagueCode(world.db, code)).toBe(false);
  });

  test('wrong codes are throttled, and good ones are not', async () => {
    const { code, dan } = await createLeagueWorld(dialect);
    for (let turn = 0; turn < 12; turn++)
      expect((await dan.call('GET', `/league-invites/${code}`)).status).toBe(200);
    for (let turn = 0; turn < 10; turn++) expectError(await dan.join('0000000000'), 404, 'not_found');
    expectError(await dan.join(code), 429, 'rate_limited');
  });

  test('only the owner runs the league, and can hand it over', async () => {
    const { world, code, ann, bob, dan } = await createLeagueWorld(dialect);
    for (const action of ['rename', 'renew', 'remove', 'transfer', 'close']) {
      expect(await bob.do(action, { name: 'Mine', username: 'Cat' })).toBe('not_allowed');
    }
    expect(await ann.do('transfer', { username: 'Dan' })).toBe('unknown_player');
    expect(await ann.do('remove', { username: 'Dan' })).toBe('unknown_player');
    expect(await ann.do('remove', { username: 'Ann' })).toBe('not_allowed');
    expect(await ann.do('transfer', { username: ' bob' })).toBe('applied');
    expect(await ann.do('renew')).toBe('not_allowed');

    await bob.do('rename', { name: 'Mine' });
    await bob.do('renew');
    const league = await ann.league();
    expect(league).toMatchObject({ name: 'Mine', owner: 'Bob' });
    expect(newsOf(bob)).toMatchObject([{ kind: 'league_owner', leagueId: league.id }]);
    expectError(await dan.join(code), 404, 'not_found');
    expect(await Promise.all([code, league.code].map((each) => isLiveLeagueCode(world.db, each)))).toEqual([
      false,
      true,
    ]);
  });

  test("a removed member's devices drop the league, and only a new link lets them back", async () => {
    const { code, leagueId, ann, bob, cat } = await createLeagueWorld(dialect);
    const { attemptId } = await bob.round(0);
    await cat.do('leave');
    for (const username of ['Bob', 'Cat']) expect(await ann.do('remove', { username })).toBe('applied');

    expect((await bob.sync()).changes.leagues).toEqual([{ id: leagueId, removed: true, cause: 'removed' }]);
    expect((await cat.sync()).changes.leagues).toEqual([]);
    expect([bob.mirror.leagues.size, bob.mirror.rounds.size]).toEqual([0, 0]);
    expect([bob, cat].map(newsOf)).toMatchObject([
      [{ kind: 'league_removed', leagueName: 'Lunch club', read: false }],
      [],
    ]);
    expect(await bob.do('leave')).toBe('applied');
    for (const barred of [bob, cat]) expectError(await barred.join(code), 404, 'not_found');

    await ann.do('renew');
    await bob.join((await ann.league()).code);
    expect((await bob.round(0)).attemptId).toBe(attemptId);
  });

  test('an owner who leaves is followed by the member of longest standing, and the last to leave closes it', async () => {
    const { world, code, ann, bob, cat } = await createLeagueWorld(dialect);
    await ann.do('leave');
    await ann.join(code);
    expect(await cat.league()).toMatchObject({ owner: 'Bob', members: ['Bob', 'Cat', 'Ann'] });

    await bob.do('leave');
    expect(newsOf(bob)).toMatchObject([{ kind: 'league_owner', read: true }]);
    for (const member of [cat, ann]) await member.do('leave');
    expectError(await world.call('GET', `/league-invites/${code}`), 404, 'not_found');
  });

  test('closing a league takes it from everybody, frees its runs, and leaves none of its rounds', async () => {
    const { world, code, leagueId, ann, bob, tend, expectSound } = await createLeagueWorld(dialect);
    await bob.play(0, 500);
    const { attemptId } = bob.held(0);
    await ann.sync();
    await ann.do('close');
    expect(await bob.play(1, 300)).toMatchObject({ status: 'applied', notice: 'round_closed' });
    expect([bob.mirror.leagues.size, bob.mirror.rounds.size]).toEqual([0, 0]);
    expect([bob, ann].map(newsOf)).toMatchObject([[{ kind: 'league_closed', leagueName: 'Lunch club' }], []]);
    expectError(await bob.join(code), 404, 'not_found');
    expectError(await ann.call('GET', `/leagues/${leagueId}/seasons`), 404, 'not_found');

    await tend();
    expect((await world.call('GET', `/runs/${attemptId}`)).body.score).toBe(500);
    expect(await world.db.selectFrom('rounds').selectAll().execute()).toEqual([]);
    await expectSound();
  });

  test('members who have blocked each other both stay, but exchange no reactions', async () => {
    const { code, ann, bob, cat, dan } = await createLeagueWorld(dialect);
    await bob.act('player.block', { username: 'Cat' });
    await ann.act('player.block', { username: 'Dan' });
    await bob.play(0, 200);
    await cat.play(0, 100);
    expect(await cat.results(0)).toEqual(['Bob 200 3', 'Cat 100 2']);
    const clap = { roundId: cat.held(0).id, reaction: 'clap' };
    expect(await cat.do('react', { ...clap, username: 'Bob' })).toBe('not_allowed');
    expect(await bob.do('react', { ...clap, username: 'Cat' })).toBe('not_allowed');

    expectError(await dan.call('GET', `/league-invites/${code}`), 404, 'not_found');
    expectError(await dan.join(code), 404, 'not_found');
  });
});
