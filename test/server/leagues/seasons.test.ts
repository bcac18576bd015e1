import { expect, test } from 'vitest';
import { tendLeagues } from '../../../server/leagues/timer.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { createLeagueWorld, foundLeague } from '../../support/leagues.ts';
import { createWorld, expectError, onBothDatabases, sharedLocation } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('a season is final once its last attempts have had time to arrive, and the next begins by itself', async () => {
    const { world, leagueId, ann, bob, cat, passDays, expectSound } = await createLeagueWorld(dialect);
    for (let day = 0; day < 7; day++) {
      await ann.play(day, day < 4 ? 900 : 700);
      if (day < 6) await bob.play(day, day < 2 ? 600 : 800);
      await cat.play(day, 100 + day);
      await passDays(1);
    }
    const { season, table, lastSeason } = await ann.league();
    expect(season).toEqual({ number: 2, firstDate: '2030-01-08', lastDate: '2030-01-14' });
    expect(table.map(({ points }) => points)).toEqual([0, 0, 0]);
    expect(lastSeason).toMatchObject({ number: 1, final: false, champion: null });

    await bob.play(6, 800);
    await passDays(2);
    const final = (await cat.league()).lastSeason!;
    expect(final).toMatchObject({ final: true, champion: 'Ann', mostImproved: 'Bob' });
    expect(final.table).toMatchObject([
      { username: 'Ann', rank: 1, points: 14, days: [3, 3, 3, 3, 2, 2, 2], dropped: [5, 6] },
      { username: 'Bob', rank: 2, points: 13, days: [2, 2, 2, 2, 3, 3, 3], dropped: [2, 3] },
      { username: 'Cat', rank: 3, points: 5 },
    ]);
    expect([...cat.mirror.notifications.values()]).toMatchObject([{ kind: 'league_season', leagueId }]);
    expect((await world.call('GET', '/players/Ann')).body.trophies).toBe(1);
    expect([(await bob.profile()).trophies, (await cat.profile()).trophies]).toEqual([1, undefined]);

    await ann.do('leave');
    await passDays(14);
    const path = `/leagues/${leagueId}/seasons`;
    expect((await cat.call('GET', path)).body.seasons).toMatchObject([
      { number: 1, champion: 'Ann', mostImproved: 'Bob' },
    ]);
    expect((await cat.call('GET', `${path}/1`)).body).toEqual(final);
    expect((await cat.call('GET', `${path}/2`)).body).toMatchObject({ final: true, champion: null });
    for (const number of ['0', '4', '1.5', 'x'])
      expectError(await cat.call('GET', `${path}/${number}`), 404, 'not_found');
    await expectSound();
  });

  test('of members with equal points, the one who scored more in all is champion', async () => {
    const { ann, bob, passDays } = await createLeagueWorld(dialect);
    await ann.play(0, 100);
    await bob.play(1, 101);
    await passDays(9);
    const { champion, table } = (await ann.league()).lastSeason!;
    expect([champion, table.map(({ rank }) => rank)]).toEqual(['Bob', [1, 1, 3]]);
  });

  test('a league of one gives a point a round, and no trophy', async () => {
    const { dan, passDays } = await createLeagueWorld(dialect);
    const [alone] = (await foundLeague([dan])).members;
    await alone.play(0, 100);
    expect(await alone.table()).toEqual(['1 Dan 1']);
    await passDays(9);
    expect((await alone.league()).lastSeason).toMatchObject({
      final: true,
      champion: null,
      table: [{ points: 1 }],
    });
  });

  test('a league that nobody has played for two seasons sleeps until somebody plays', async () => {
    const { world, ann, passDays } = await createLeagueWorld(dialect);
    const wasTended = async (days: number) => {
      const before = await world.db.selectFrom('leagues').selectAll().execute();
      await passDays(days);
      const after = await world.db.selectFrom('leagues').selectAll().execute();
      return JSON.stringify(after) !== JSON.stringify(before);
    };
    expect([await wasTended(14), await wasTended(1), await wasTended(1), await wasTended(12)]).toEqual([
      true,
      true,
      false,
      false,
    ]);

    expect(await ann.round(28)).toMatchObject({ closed: false });
    expect(await wasTended(1)).toBe(false);
    await ann.play(29, 100);
    expect(await wasTended(1)).toBe(true);
  });

  test('a new device is sent two seasons, however old the league is', async () => {
    const { world, ann, passDays } = await createLeagueWorld(dialect);
    for (let week = 0; week < 4; week++) {
      await ann.play(7 * week, 100);
      await passDays(7);
    }
    const { rounds } = (await (await world.signIn('Ann')).sync()).changes;
    expect([rounds.length, rounds[0]]).toMatchObject([10, { date: '2030-01-22', played: 1 }]);
  });

  test('news of a season names it, however late the server comes to end it', async () => {
    const { world, ann, tend } = await createLeagueWorld(dialect);
    await ann.play(0, 200);
    world.wait(16 * DAY_MS);
    await tend();
    const { notifications, leagues } = (await ann.sync()).changes;
    expect(leagues).toMatchObject([{ lastSeason: { number: 2 } }]);
    expect(notifications).toMatchObject([{ kind: 'league_season', season: 1 }]);
  });

  test('a day turns, a season ends and a push goes once, however many processes are at it', async () => {
    const location = await sharedLocation(dialect);
    const { world, ann, bob, expectSound } = await createLeagueWorld(dialect, {}, { location });
    const other = await createWorld(dialect, { location, now: world.services.now });
    await ann.play(0, 200);
    await bob.play(0, 100);
    world.wait(9 * DAY_MS);
    // Two connections to SQLite in one process would wait for each other on its one thread.
    const second = dialect === 'postgres' ? other.services : world.services;
    await Promise.all([tendLeagues(world.services), tendLeagues(second), ann.sync(), bob.sync()]);
    await tendLeagues(other.services);

    const told = [...world.announced, ...other.announced].flatMap(({ notifications }) => notifications);
    expect(
      told
        .filter(({ playerId }) => playerId === ann.id)
        .map(({ kind }) => kind)
        .sort(),
    ).toEqual(['league_season', 'round']);
    expect(await ann.rounds()).toHaveLength(12);
    expect((await ann.profile()).trophies).toBe(1);
    await expectSound();
  });
});
