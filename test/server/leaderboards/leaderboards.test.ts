import { expect, test } from 'vitest';
import { createAccount, disableAccount, resetPassword } from '../../../server/moderation/accounts.ts';
import { HOUR_MS, MINUTE_MS } from '../../../server/base/time.ts';
import { recording, TICKS, walk } from '../../support/api-player.ts';
import { idOf } from '../../support/positions.ts';
import { playRun } from '../../support/runs.ts';
import { createFriends, createWorld, expectError, onBothDatabases, PASSWORD } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('the board of points has every player, and no runs', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    await world.register('Cat');
    const { id, stake } = await ann.challenge('Bob');
    await bob.attempt(id, TICKS.high);
    const entries = [
      { rank: 1, username: 'Bob', score: stake },
      { rank: 2, username: 'Cat', score: 0 },
      { rank: 3, username: 'Ann', score: -stake },
    ];
    expect((await ann.call('GET', '/leaderboards/points')).body).toEqual({ entries, me: entries[2] });
    expect((await world.call('GET', '/leaderboards/points')).body).toEqual({ entries, me: null });
  });

  test("Classic has each player's best run on the main maze, and equal scores share a rank", async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const [cat, dan] = [await world.register('Cat'), await world.register('Dan')];
    const [bobs, anns, cats] = [walk({ ticks: TICKS.high }), walk({ ticks: TICKS.high }), walk()];
    await bob.sync(recording(bobs));
    world.wait(1);
    await ann.sync(
      recording(walk()),
      recording(anns),
      recording(walk({ ticks: TICKS.high })),
      recording(walk()),
    );
    await cat.sync(recording(cats));
    await dan.sync(recording(walk({ maze: 'daily/1/2030-01-01' })));

    expect((await dan.call('GET', '/leaderboards/classic')).body).toEqual({
      entries: [
        { rank: 1, username: 'Bob', score: bobs.score, runId: bobs.id },
        { rank: 1, username: 'Ann', score: anns.score, runId: anns.id },
        { rank: 3, username: 'Cat', score: cats.score, runId: cats.id },
      ],
      me: null,
    });
  });

  test("Rush has each player's best run in any arena, and no other board has it", async () => {
    const { ann } = await createFriends(dialect);
    const runs = [110, 400, 100].map((maxTicks) =>
      playRun({ id: idOf(maxTicks), rules: 'rush/1', maze: `arena/1/c0ffe${maxTicks}`, maxTicks }),
    );
    await ann.sync(...runs.map(recording));
    const best = { rank: 1, username: 'Ann', score: runs[1].score, runId: runs[1].id };
    expect((await ann.call('GET', '/leaderboards/rush')).body).toEqual({ entries: [best], me: best });
    expect((await ann.call('GET', '/leaderboards/classic')).body).toEqual({ entries: [], me: null });
  });

  test("a Daily board has the runs that arrived in the 48 hours from its date's start", async () => {
    const world = await createWorld(dialect);
    const arrivals = { Early: 12 * HOUR_MS - 1, First: 1, Last: 48 * HOUR_MS - 1, Late: 1 };
    for (const [name, waitMs] of Object.entries(arrivals)) {
      world.wait(waitMs);
      await (await world.register(name)).sync(recording(walk({ maze: 'daily/1/2030-01-02' })));
    }
    const { entries } = (await world.call('GET', '/leaderboards/daily-2030-01-02')).body;
    expect(entries).toMatchObject([{ username: 'First' }, { username: 'Last' }]);
    expect((await world.call('GET', '/leaderboards/daily-2030-01-01')).body.entries).toEqual([]);
    for (const board of ['hunter', 'daily-', 'daily-2030-02-30']) {
      expectError(await world.call('GET', `/leaderboards/${board}`), 404, 'not_found');
    }
  });

  test('a player who is let back in has their places back', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const daily = walk({ maze: 'daily/1/2030-01-01' });
    await ann.sync(recording(walk()), recording(walk({ ticks: TICKS.high })), recording(daily));
    world.wait(HOUR_MS);
    for (const player of [bob, ann]) await player.sync(recording(walk({ ticks: TICKS.high })));
    const boards = () =>
      Promise.all(
        ['classic', 'daily-2030-01-01'].map(
          async (board) => (await bob.call('GET', `/leaderboards/${board}`)).body.entries,
        ),
      );
    const before = await boards();

    await disableAccount(world.services, 'Ann');
    expect(await boards()).toMatchObject([[{ username: 'Bob' }], []]);
    world.wait(100 * HOUR_MS);
    await resetPassword(world.services, 'Ann', PASSWORD);
    expect(await boards()).toEqual(before);
  });

  test('a player far down a board gets their rank, a minute old at most', async () => {
    const { world, ann } = await createFriends(dialect);
    const setPoints = (id: string, points: number) =>
      world.db.updateTable('players').set({ points }).where('id', '=', id).execute();
    const addRival = async (index: number, points: number) =>
      setPoints((await createAccount(world.services, `rival${index}`, PASSWORD)).id, points);
    const board = async () => (await ann.call('GET', '/leaderboards/points')).body;
    // Two rivals at each of 10, 20, … 300.
    for (let index = 0; index < 60; index++) await addRival(index, 10 + 10 * (index >> 1));

    expect((await board()).entries).toHaveLength(50);
    expect((await board()).me).toEqual({ rank: 61, username: 'Ann', score: 0 });
    await setPoints(ann.id, 20);
    expect((await board()).me.rank).toBe(57);
    await addRival(60, 25);
    world.wait(MINUTE_MS);
    expect((await board()).me.rank).toBe(58);
    await setPoints(ann.id, 295);
    expect((await board()).me.rank).toBe(3);
  });
});
