import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { findDamage } from '../../../server/backups/audit.ts';
import { transact } from '../../../server/core/services.ts';
import { voidDuel } from '../../../server/duels/host.ts';
import { afterResult, isProvisional, type Last } from '../../../server/ratings/glicko.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { TICKS } from '../../support/api-player.ts';
import { beat, duelOf, openDuel } from '../../support/duels.ts';
import { createFriends, onBothDatabases } from '../../support/world.ts';

const settled = (rating: number, deviation: number) => ({
  rating,
  deviation,
  volatility: 0.06,
  created_at: 0,
});

test('a result moves a rating as the formulas of Glicko-2 say', () => {
  // With g(30) = 0.9955 and E = 0.6395, as in the first game of Glickman's worked example:
  // v = 1 / (g²E(1 − E)) = 4.377, φ' = 1 / √(1 / (1.1513² + 0.06²) + 1 / v) = 1.0097, μ' = φ'²g(1 − E) = 0.3659.
  const { rating, deviation } = afterResult(settled(1500, 200), settled(1400, 30), 1, 0);
  expect(rating).toBeCloseTo(1563.6, 1);
  expect(deviation).toBeCloseTo(175.4, 1);
});

test('a rating is provisional for its first dozen duels, and again after years away', () => {
  let last: Last;
  const draw = (now: number) => (last = { ...afterResult(last, last, 0.5, now), created_at: now });
  const provisional = Array.from({ length: 15 }, () => isProvisional(draw(0)));
  expect(provisional.indexOf(false)).toBe(12);
  expect(isProvisional(draw(30 * DAY_MS))).toBe(false);
  expect(isProvisional(draw(1000 * DAY_MS))).toBe(true);
});

onBothDatabases((dialect) => {
  test('the board lists those with three rated duels, and a void takes back one duel’s change', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const board = async () => (await bob.call('GET', '/leaderboards/rating')).body;
    const first = await beat(ann, bob);
    world.wait(20 * DAY_MS);
    await beat(bob, ann);
    const unrated = await beat(ann, bob, { rated: false });
    expect(await board()).toEqual({ entries: [], me: null });
    const last = await beat(bob, ann);
    const [high, low] = [(await bob.profile()).rating, (await ann.profile()).rating];
    const me = { rank: 1, username: 'Bob', score: high, provisional: true };
    expect(await board()).toEqual({
      entries: [me, { rank: 2, username: 'Ann', score: low, provisional: true }],
      me,
    });

    world.wait(DAY_MS);
    const undo = (id: string) => transact(world.services, (write) => voidDuel(write, id));
    const live = await openDuel(ann, 'Bob');
    expect([await undo(first), await undo(first), await undo(unrated), await undo(live)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
    expect(await ann.profile()).toMatchObject({ rating: low - 162, ratedDuels: 2 });
    expect(await bob.profile()).toMatchObject({ rating: high + 162 });
    const voided = await duelOf(ann, first);
    expect(voided).toMatchObject({ state: 'cancelled', cancelReason: 'voided' });
    expect(Object.keys(voided).filter((key) => /^(winner|rating|settled)/.test(key))).toEqual([]);
    expect(await duelOf(bob, last)).toMatchObject({ winner: 'Bob', ratingAfter: high });

    const { duels, ratings } = (await ann.call('GET', '/me/export')).body;
    expect(duels).toHaveLength(5);
    expect(ratings).toMatchObject([
      { duelId: first, kind: 'result', change: 162, rating: 1662, createdAt: '2030-01-01T12:00:00.000Z' },
      { kind: 'result' },
      { duelId: last, rating: low },
      { duelId: first, kind: 'void', change: -162, createdAt: '2030-01-22T12:00:00.000Z' },
    ]);
    await beat(ann, bob);
    expect(await findDamage(world.services.database)).toEqual([]);
  });

  test('the active board of points has those with a settled challenge, even at 0', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const [cat, dan] = [await world.register('Cat'), await world.register('Dan')];
    await bob.attempt((await ann.challenge('Bob')).id, TICKS.nothing);
    await cat.attempt((await bob.challenge('Cat')).id, TICKS.nothing);
    await dan.challenge('Ann');
    const { entries, me } = (await dan.call('GET', '/leaderboards/points?active=true')).body;
    expect([entries.map(({ username }) => username), entries[1].score, me]).toEqual([
      ['Ann', 'Bob', 'Cat'],
      0,
      null,
    ]);
    expect((await dan.call('GET', '/leaderboards/points')).body.entries).toHaveLength(4);
  });
});

test.for([
  ["update players set rating = rating + 1 where username = 'Ann'", /rating of Ann/],
  ["update players set rating = 2000 where username = 'Cat'", /rating of Cat/],
  ["update players set rated_duels = 3 where username = 'Bob'", /rating of Bob/],
  ["update players set provisional = 0 where username = 'Bob'", /rating of Bob/],
  ['update rating_entries set rating = rating + 0.01 where number = 1', /^Duel/],
  ['update rating_entries set change = 0 where number = 2', /^Duel/],
  ['delete from rating_entries where number = 2', /^Duel/],
  ["update duels set outcome = 'draw'", /^Duel/],
  ["update duels set unrated_reason = 'asked'", /^Duel/],
] as const)('a check finds that somebody ran: %s', async ([statement, finding]) => {
  const { world, ann, bob } = await createFriends('sqlite');
  await world.register('Cat');
  await beat(ann, bob);
  await beat(bob, ann);
  await world.services.database.transaction((trx) => sql.raw(statement).execute(trx));
  expect((await findDamage(world.services.database))[0]).toMatch(finding);
});
