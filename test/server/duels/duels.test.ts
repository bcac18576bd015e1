import { expect, test } from 'vitest';
import { findDamage } from '../../../server/backups/audit.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { mutation, outcomes, recording, sending, walk } from '../../support/api-player.ts';
import { attemptAt, beat, duelOf, openDuel, opening, playDuel, RUSH_TICKS } from '../../support/duels.ts';
import { randomId } from '../../support/runs.ts';
import { createFriends, expectError, onBothDatabases } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('a duel is opened, accepted and played, and moves rating but no points', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const open = opening(' bob ');
    const { duelId } = open;
    const first = attemptAt(duelId, open.attemptId);
    expect(outcomes(await ann.sync(open, recording(first)))).toEqual(['applied', 'applied']);
    const terms = {
      id: duelId,
      from: 'Ann',
      to: 'Bob',
      rules: 'rush/1',
      maze: `arena/1/${duelId.slice(0, 8)}`,
      state: 'open',
      rated: true,
      relaxed: false,
      createdAt: '2030-01-01T12:00:00.000Z',
      deadline: '2030-01-08T12:00:00.000Z',
    };
    const opener = { fromScore: first.score, fromRunId: first.id };
    expect(await duelOf(ann, duelId)).toEqual({ ...terms, ...opener, attemptId: first.id });
    expect(await duelOf(bob, duelId)).toEqual({ ...terms, attemptId: expect.any(String) });

    world.wait(DAY_MS);
    expect(await bob.act('duel.accept', { duelId })).toBe('applied');
    const accepted = { state: 'accepted', deadline: '2030-01-09T12:00:00.000Z', ...opener };
    expect(await duelOf(bob, duelId)).toMatchObject(accepted);

    world.wait(1);
    const second = await playDuel(bob, duelId, RUSH_TICKS.high);
    const result = { state: 'settled', settledBy: 'attempts', winner: 'Bob', ...opener };
    const receiver = { toScore: second.score, toRunId: second.id };
    // Between two newcomers, Glicko-2 gives 1662.3 and 1337.7.
    expect(await duelOf(bob, duelId)).toMatchObject({
      ...result,
      ...receiver,
      ratingChange: 162,
      ratingAfter: 1662,
    });
    expect(await duelOf(ann, duelId)).toMatchObject({ ...result, ...receiver, ratingChange: -162 });
    expect(await ann.profile()).toMatchObject({ points: 0, rating: 1338, provisional: true, ratedDuels: 1 });
    expect((await world.call('GET', '/players/bob')).body).toMatchObject({ points: 0, rating: 1662 });
    expect(await ann.newsOf(duelId)).toEqual(['duel_accepted', 'duel_settled']);
    expect(await bob.newsOf(duelId)).toEqual(['duel_received', 'duel_settled']);

    expect(outcomes(await bob.sync(recording(second)))).toEqual(['applied']);
    expect(await bob.profile()).toMatchObject({ rating: 1662, ratedDuels: 1 });
    expect(await findDamage(world.services.database)).toEqual([]);
  });

  test('an attempt that came before its duel is sealed, and the duel is unrated', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const best = async () => (await world.call('GET', '/leaderboards/rush')).body.entries[0].runId;
    const earlier = attemptAt(randomId(), randomId());
    const mistyped = opening('Bbo');
    const run = attemptAt(mistyped.duelId, mistyped.attemptId, RUSH_TICKS.high);
    const reply = await ann.sync(recording(earlier), mistyped, recording(run));
    expect(outcomes(reply)).toEqual(['applied', 'unknown_player', 'applied']);
    expect(await best()).toBe(run.id);

    const { duelId } = mistyped;
    await ann.sync({ ...mistyped, id: randomId(), to: 'Bob' });
    expect(await duelOf(ann, duelId)).toMatchObject({
      rated: false,
      unratedReason: 'played_first',
      fromScore: run.score,
    });
    expectError(await bob.call('GET', `/runs/${run.id}`), 404, 'not_found');
    expect(await best()).toBe(earlier.id);

    await playDuel(bob, duelId, RUSH_TICKS.nothing);
    expect(await duelOf(ann, duelId)).toMatchObject({ winner: 'Ann' });
    expect(await duelOf(ann, duelId)).not.toHaveProperty('ratingChange');
    expect(await ann.profile()).toMatchObject({ rating: 1500, ratedDuels: 0 });
    expect(await best()).toBe(run.id);
  });

  test('each bad opening is rejected alone, with its reason, and keeps no id', async () => {
    const { ann, bob, world } = await createFriends(dialect);
    const cat = await world.register('Cat');
    await cat.act('player.block', { username: 'Ann' });
    const taken = await duelOf(ann, await openDuel(ann, 'Bob'));
    const challenge = await bob.challenge('Ann');
    const [classic, slow, staked] = [opening('Bob'), opening('Bob'), opening('Bob')];
    await ann.sync(
      recording(walk({ id: classic.attemptId })),
      recording({ ...attemptAt(slow.duelId, slow.attemptId), relaxed: true }),
      recording(attemptAt(staked.duelId, staked.attemptId)),
      sending(staked.attemptId, null),
    );
    const removed = { id: randomId() };
    await world.services.database.transaction((trx) =>
      trx.insertInto('removed_runs').values(removed).execute(),
    );
    const ids = { duelId: randomId(), attemptId: randomId() };
    const bad = (to: unknown, fields?: object) => opening('', { ...ids, to, ...fields });
    const tries: [object, string, string][] = [
      [bad('Nobody'), 'unknown_player', 'unknown_name'],
      [bad('<b>\u202e'), 'unknown_player', 'impossible_name'],
      [bad('ANN'), 'self_challenge', 'self_duel'],
      [bad('Cat'), 'blocked', 'duel_blocked'],
      [bad(undefined), 'invalid_mutation', 'field_missing'],
      [bad('Bob', { rated: 'no' }), 'invalid_mutation', 'field_type'],
      [bad('Bob', { attemptId: 'A'.repeat(32) }), 'invalid_mutation', 'bad_id'],
      [bad('Bob', { duelId: taken.id }), 'id_taken', 'duel_id_taken'],
      [bad('Bob', { duelId: challenge.id }), 'id_taken', 'duel_id_taken'],
      [bad('Bob', { attemptId: taken.attemptId }), 'id_taken', 'attempt_id_taken'],
      [bad('Bob', { attemptId: (await duelOf(bob, taken.id)).attemptId }), 'id_taken', 'attempt_id_taken'],
      [bad('Bob', { attemptId: (await ann.view(challenge.id)).attemptId }), 'id_taken', 'attempt_id_taken'],
      [bad('Bob', { attemptId: challenge.runId }), 'id_taken', 'attempt_id_taken'],
      [bad('Bob', { attemptId: removed.id }), 'id_taken', 'attempt_id_taken'],
      [classic, 'attempt_mismatch', 'attempt_elsewhere'],
      [slow, 'attempt_mismatch', 'attempt_relaxed'],
      [staked, 'not_allowed', 'duel_run_staked'],
      [sending(staked.attemptId, 'Bob', taken.id), 'id_taken', 'challenge_id_taken'],
    ];
    const { results } = await ann.sync(...tries.map(([each]) => each), bad('Bob'));
    expect(results).toMatchObject([
      ...tries.map(([, code, reason]) => ({ status: 'rejected', error: { code, reason } })),
      { status: 'applied' },
    ]);
  });

  test("five of a pair's duels in a day are rated, whoever opens them", async () => {
    const { world, ann, bob } = await createFriends(dialect);
    await world.register('Cat');
    for (const opener of [ann, bob, ann, bob]) await openDuel(opener, opener === ann ? 'Bob' : 'Ann');
    const why = async (to: string) => (await duelOf(ann, await openDuel(ann, to))).unratedReason;
    expect([await why('Bob'), await why('Bob'), await why('Cat')]).toEqual([
      undefined,
      'daily_limit',
      undefined,
    ]);
    world.wait(DAY_MS / 2);
    expect(await why('Bob')).toBeUndefined();
  });

  test('open duels and open challenges share their limit', async () => {
    const { ann, bob, world } = await createFriends(dialect);
    const { code } = await duelOf(ann, await openDuel(ann, null));
    const challenge = await ann.challenge('Bob');
    const { results } = await ann.sync(...Array.from({ length: 50 }, () => opening('Bob')));
    const full = { error: { code: 'not_allowed', reason: 'send_full_pair', params: { max: 50 } } };
    expect(results.slice(-2)).toMatchObject([{ status: 'applied' }, full]);
    const run = walk();
    expect((await ann.sync(recording(run), sending(run.id, 'Bob'))).results[1]).toMatchObject(full);
    expectError(await bob.call('POST', `/duel-invites/${code}/claim`, {}), 403, 'forbidden');

    await bob.act('challenge.decline', { challengeId: challenge.id });
    await openDuel(ann, 'Bob');
    await bob.act('player.block', { username: 'Ann' });
    expect(await world.db.selectFrom('duels').select('code').where('state', '=', 'open').execute()).toEqual([
      { code },
    ]);
  });
});

test('the receiver may play first, which accepts, and equal scores draw', async () => {
  const { ann, bob } = await createFriends('sqlite');
  const duelId = await openDuel(ann, 'Bob');
  await playDuel(bob, duelId, RUSH_TICKS.nothing);
  expect(await bob.act('duel.decline', { duelId })).toBe('not_allowed');
  expect(await ann.newsOf(duelId)).toEqual(['duel_accepted']);
  await playDuel(ann, duelId, RUSH_TICKS.nothing);
  const draw = { state: 'settled', winner: null, fromScore: 0, toScore: 0, ratingChange: 0 };
  expect([await duelOf(ann, duelId), await duelOf(bob, duelId)]).toMatchObject([draw, draw]);
});

test('only the receiver answers, a named duel cannot be taken back, and accepting is final', async () => {
  const { world, ann, bob } = await createFriends('sqlite');
  const cat = await world.register('Cat');
  const duelId = await openDuel(ann, 'Bob');
  const tryTo = (...actions: string[]) => actions.map((action) => mutation(`duel.${action}`, { duelId }));
  const all = () => tryTo('cancel', 'accept', 'accept', 'decline');
  expect(outcomes(await cat.sync(...all()))).toEqual(Array(4).fill('unknown_challenge'));
  expect(outcomes(await ann.sync(...all()))).toEqual(Array(4).fill('not_allowed'));
  expect(outcomes(await bob.sync(...all()))).toEqual(['not_allowed', 'applied', 'applied', 'not_allowed']);
  expect(await bob.act('challenge.decline', { challengeId: duelId })).toBe('unknown_challenge');
  expect(await bob.act('duel.accept', { duelId: randomId() })).toBe('unknown_challenge');
});

test('attempts at a declined duel are kept as ordinary runs, and its ids serve no other', async () => {
  const { world, ann, bob } = await createFriends('sqlite');
  const duelId = await openDuel(ann, 'Bob');
  await bob.act('duel.decline', { duelId });
  expect(await bob.act('duel.accept', { duelId })).toBe('challenge_closed');
  for (const player of [ann, bob]) {
    const { id, result } = await playDuel(player, duelId);
    expect(result).toMatchObject({ notice: 'challenge_closed' });
    expect((await world.call('GET', `/runs/${id}`)).status).toBe(200);
    const sameMaze = duelId.slice(0, 8) + randomId().slice(8);
    expect(await player.act('duel.open', { duelId: sameMaze, attemptId: id, to: null })).toBe('id_taken');
  }
  expect(await duelOf(ann, duelId)).toMatchObject({ state: 'declined' });
  expect(await duelOf(ann, duelId)).not.toHaveProperty('fromScore');
  expect([await ann.newsOf(duelId), await bob.newsOf(duelId)]).toEqual([
    ['duel_declined'],
    ['duel_received'],
  ]);
});

test('an attempt must be its own player’s, in the maze and at the pace of the duel, and the first stands', async () => {
  const { ann, bob } = await createFriends('sqlite');
  const { id, attemptId } = await duelOf(ann, await openDuel(ann, 'Bob'));
  const run = attemptAt(id, attemptId);
  expect(outcomes(await bob.sync(recording(run)))).toEqual(['attempt_mismatch']);
  const unfit = [attemptAt(randomId(), attemptId), walk({ id: attemptId }), { ...run, relaxed: true }];
  const better = attemptAt(id, attemptId, RUSH_TICKS.high);
  expect(outcomes(await ann.sync(...[...unfit, run, better].map(recording)))).toEqual([
    ...Array(3).fill('attempt_mismatch'),
    'applied',
    'id_taken',
  ]);
  expect(await duelOf(ann, id)).toMatchObject({ fromScore: run.score });
});

test('a relaxed duel takes either pace, and like one that was asked to be, it is unrated', async () => {
  const { world, ann, bob } = await createFriends('sqlite');
  const { id, attemptId } = await duelOf(ann, await openDuel(ann, 'Bob', { relaxed: true }));
  await ann.sync(recording({ ...attemptAt(id, attemptId), relaxed: true }));
  await playDuel(bob, id, RUSH_TICKS.nothing);
  expect(await duelOf(bob, id)).toMatchObject({ relaxed: true, unratedReason: 'relaxed', winner: 'Ann' });
  expect((await world.call('GET', '/leaderboards/rush')).body.entries).toMatchObject([{ username: 'Bob' }]);

  const asked = await beat(ann, bob, { rated: false });
  expect(await duelOf(bob, asked)).toMatchObject({ rated: false, unratedReason: 'asked', winner: 'Ann' });
  expect(await ann.profile()).toMatchObject({ rating: 1500, ratedDuels: 0 });
});

test('a duel that was taken up makes its players known to each other', async () => {
  const { ann, bob } = await createFriends('sqlite');
  const duelId = await openDuel(ann, 'Bob');
  await bob.sync(mutation('profile.update', { challengesFrom: 'known' }));
  expect(outcomes(await ann.sync(opening('Bob')))).toEqual(['blocked']);
  await bob.act('duel.accept', { duelId });
  await openDuel(ann, 'Bob');
});
