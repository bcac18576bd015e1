import { expect, test } from 'vitest';
import { HOUR_MS } from '../../../server/base/time.ts';
import { mutation, outcomes, recording } from '../../support/api-player.ts';
import { attemptAt, createLeagueWorld } from '../../support/leagues.ts';
import { randomId } from '../../support/runs.ts';
import { expectError, onBothDatabases } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test("a device holds today's round and the next two, which turn at midnight in the league's zone", async () => {
    const { world, ann, bob } = await createLeagueWorld(dialect, { timeZone: 'Asia/Tokyo' });
    const rounds = await ann.rounds();
    expect(rounds.map(({ date }) => date)).toEqual(['2030-01-01', '2030-01-02', '2030-01-03']);
    expect(rounds[0]).toMatchObject({
      rules: 'rush/1',
      maze: expect.stringMatching(/^arena\/1\/[0-9a-f]{8}$/),
      opensAt: '2029-12-31T15:00:00.000Z',
      endsAt: '2030-01-01T15:00:00.000Z',
      deadline: '2030-01-03T15:00:00.000Z',
    });
    const both = [...rounds, ...(await bob.rounds())];
    expect(
      ['id', 'maze', 'attemptId'].map((field) => new Set(both.map((round) => round[field])).size),
    ).toEqual([3, 3, 6]);

    world.wait(3 * HOUR_MS - 1);
    expect((await ann.sync()).changes.rounds).toEqual([]);
    world.wait(1);
    expect((await ann.sync()).changes.rounds).toMatchObject([{ date: '2030-01-04' }]);
  });

  test('results are sealed for a member until they have played, or the round has closed', async () => {
    const { world, ann, bob, cat, passDays } = await createLeagueWorld(dialect);
    await ann.play(0, 900);
    const runPath = `/runs/${ann.held(0).attemptId}`;
    expect(await ann.results(0)).toEqual(['Ann 900 3']);
    expect(await bob.round(0)).toMatchObject({ played: 1, results: [], closed: false });
    expect(await bob.table()).toEqual(['1 Ann 0', '1 Bob 0', '1 Cat 0']);
    expectError(await bob.call('GET', runPath), 404, 'not_found');

    await bob.play(0, 400);
    expect(await bob.table()).toEqual(['1 Ann 3', '2 Bob 2', '3 Cat 0']);
    expect((await bob.call('GET', runPath)).body.score).toBe(900);
    expectError(await cat.call('GET', runPath), 404, 'not_found');
    expect((await world.call('GET', '/leaderboards/rush')).body.entries).toEqual([]);

    await passDays(3);
    expect(await cat.results(0)).toEqual(['Ann 900 3', 'Bob 400 2']);
    expect((await world.call('GET', runPath)).status).toBe(200);
    expect(await cat.round(1)).toMatchObject({ played: 0, results: [] });
  });

  test('an attempt counts if it is early or within 48 hours of its day, and is an ordinary run after that', async () => {
    const { world, ann, bob, cat, expectSound } = await createLeagueWorld(dialect);
    expect(await ann.play(2, 700)).toMatchObject({ status: 'applied' });
    expect(await ann.results(2)).toEqual(['Ann 700 3']);
    await Promise.all([bob.sync(), cat.sync()]);

    world.wait(60 * HOUR_MS - 1);
    expect(await bob.play(0, 100)).not.toHaveProperty('notice');
    world.wait(1);
    expect(await cat.play(0, 800)).toMatchObject({ status: 'applied', notice: 'round_closed' });
    expect(await cat.results(0)).toEqual(['Bob 100 3']);
    expect((await world.call('GET', `/runs/${cat.held(0).attemptId}`)).body.score).toBe(800);
    await expectSound();
  });

  test('an attempt counts once, whether it comes twice or from two devices', async () => {
    const { world, ann } = await createLeagueWorld(dialect);
    const tablet = await world.signIn('Ann');
    const round = await ann.round(0);
    const replies = await Promise.all([
      ann.sync(recording(attemptAt(round, 100))),
      tablet.sync(recording(attemptAt(round, 200))),
    ]);
    expect(replies.flatMap(outcomes).sort()).toEqual(['applied', 'id_taken']);
    const [{ score }] = (await ann.round(0)).results;
    expect(await ann.play(0, score)).toMatchObject({ status: 'applied' });
    expect(await ann.results(0)).toEqual([`Ann ${score} 3`]);
  });

  test("an attempt must be one's own, in the round's maze, and at a pace that the league allows", async () => {
    const { ann, bob } = await createLeagueWorld(dialect);
    const run = attemptAt(await ann.round(0), 100);
    expect(outcomes(await bob.sync(recording(run)))).toEqual(['attempt_mismatch']);
    const wrong = [{ maze: ann.held(1).maze }, { relaxed: true }].map((fault) =>
      recording({ ...run, ...fault }),
    );
    expect(outcomes(await ann.sync(...wrong, recording(run)))).toEqual([
      'attempt_mismatch',
      'attempt_mismatch',
      'applied',
    ]);
    expect(await ann.act('challenge.send', { challengeId: randomId(), runId: run.id, to: 'Bob' })).toBe(
      'not_allowed',
    );

    const relaxed = await createLeagueWorld(dialect, { relaxed: true });
    await relaxed.ann.sync(recording({ ...attemptAt(await relaxed.ann.round(0), 100), relaxed: true }));
    expect(relaxed.ann.held(0).results).toMatchObject([{ score: 100, relaxed: true }]);
  });

  test('a newcomer counts from the day on which they join', async () => {
    const { code, ann, dan, passDays } = await createLeagueWorld(dialect);
    await ann.play(0, 100);
    await passDays(1);
    await ann.play(1, 100);
    await dan.join(code);
    expect((await ann.league()).table[0].days.slice(0, 2)).toEqual([3, 4]);
    expect(await ann.results(1)).toEqual(['Ann 100 4']);
    expect(await dan.results(0)).toEqual([]);
  });

  test('one who leaves stays in the closed rounds, and comes back to what they had', async () => {
    const { code, ann, bob, passDays, expectSound } = await createLeagueWorld(dialect);
    for (const day of [0, 2]) await Promise.all([ann.play(day, 100), bob.play(day, 200)]);
    await passDays(3);
    const [today, tomorrow] = [await bob.round(3), bob.held(4)];
    await bob.do('leave');
    expect((await bob.sync(recording(attemptAt(today, 300)))).results).toMatchObject([
      { notice: 'left_league' },
    ]);
    expect(await ann.table()).toEqual(['1 Ann 4', '2 Cat 0']);
    expect([await ann.results(0), await ann.results(2)]).toEqual([['Bob 200 3', 'Ann 100 2'], ['Ann 100 2']]);

    await bob.join(code);
    expect(await bob.table()).toEqual(['1 Bob 9', '2 Ann 4', '3 Cat 0']);
    await bob.do('leave');
    await bob.sync(recording(attemptAt(tomorrow, 400)));
    await passDays(4);
    expect(await ann.results(4)).toEqual([]);
    await expectSound();
  });

  test('a member has one reaction to each result that they can see', async () => {
    const { ann, bob, cat } = await createLeagueWorld(dialect);
    await ann.play(0, 900);
    const roundId = ann.held(0).id;
    const react = (member: typeof ann, reaction: string | null) =>
      member.do('react', { roundId, username: 'Ann', reaction });
    expect(await react(bob, 'wow')).toBe('not_allowed');
    for (const member of [bob, cat]) await member.play(0, 100);
    expect(await react(bob, 'rude')).toBe('invalid_mutation');

    await react(bob, 'wow');
    await react(bob, 'fire');
    await react(cat, 'fire');
    expect((await bob.round(0)).results[0]).toMatchObject({ reactions: { fire: 2 }, myReaction: 'fire' });
    await react(bob, null);
    const [result] = (await bob.round(0)).results;
    expect([result.reactions, result.myReaction]).toEqual([{ fire: 1 }, undefined]);
  });

  test('an attempt pokes every member, and writes nothing for any of them', async () => {
    const { world, ann, bob, cat, leagueId } = await createLeagueWorld(dialect);
    const feeds = world.db.selectFrom('changes').selectAll().where('player_id', '!=', ann.id);
    const before = await feeds.execute();
    await bob.sync(mutation('league.mute', { leagueId, muted: true }));
    await ann.play(0, 100);
    expect(world.announced.at(-1)!.playerIds).toEqual(new Set([ann.id, bob.id, cat.id]));
    expect(await feeds.execute()).toEqual(before);

    expect((await bob.sync()).changes).toMatchObject({ leagues: [{ muted: true }], rounds: [{ played: 1 }] });
    expect((await bob.sync()).changes).toMatchObject({ leagues: [], rounds: [] });
  });
});
