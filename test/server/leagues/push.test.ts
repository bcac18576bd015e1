import { expect, onTestFinished, test } from 'vitest';
import { HOUR_MS } from '../../../server/base/time.ts';
import { deliver } from '../../../server/push/deliver.ts';
import { loadPushKeys } from '../../../server/push/keys.ts';
import { createAuthorizer } from '../../../server/push/vapid.ts';
import { createLeagueWorld, type Member } from '../../support/leagues.ts';
import { startPushService } from '../../support/push-service.ts';
import { onBothDatabases, START_TIME, type World } from '../../support/world.ts';

const nudgesOf = (world: World, { id }: Member) =>
  world.announced
    .flatMap(({ notifications }) => notifications)
    .filter(({ playerId, kind }) => playerId === id && kind === 'round');

onBothDatabases((dialect) => {
  test('a league pushes once a day at 10:00 in its zone, to those who have not played or muted it', async () => {
    const { world, ann, bob, cat, tend } = await createLeagueWorld(dialect, { timeZone: 'America/New_York' });
    await bob.do('mute', { muted: true });
    await cat.play(1, 100);
    const hours = [];
    for (let hour = 0; hour < 60; hour++) {
      const before = nudgesOf(world, ann).length;
      await tend();
      if (nudgesOf(world, ann).length > before) hours.push(START_TIME + hour * HOUR_MS);
      world.wait(HOUR_MS);
    }
    expect(hours).toEqual(['2030-01-02T10:00-05:00', '2030-01-03T10:00-05:00'].map(Date.parse));
    expect([ann, bob, cat].map((member) => nudgesOf(world, member).length)).toEqual([2, 0, 1]);
  });

  test('a push that was missed by day is not sent at night', async () => {
    const { world, ann, tend } = await createLeagueWorld(dialect);
    world.wait(33 * HOUR_MS);
    await tend();
    expect(nudgesOf(world, ann)).toEqual([]);
  });

  test('a push names a new champion, lasts until nightfall, and is dropped once it is overtaken', async () => {
    const { world, leagueId, ann, bob, passDays } = await createLeagueWorld(dialect);
    const service = await startPushService();
    onTestFinished(service.close);
    const keys = await loadPushKeys(world.services.database);
    const settings = {
      keys,
      authorize: createAuthorizer(keys, 'mailto:host@example.org'),
      pushServices: [service.origin],
    };
    const {
      subscription: { endpoint, keys: own },
      pushes,
    } = service.subscribe();
    const login = await world.db
      .selectFrom('logins')
      .select('id')
      .where('player_id', '=', bob.id)
      .executeTakeFirstOrThrow();
    await world.services.database.transaction((trx) =>
      trx
        .insertInto('push_subscriptions')
        .values({ endpoint, ...own, login_id: login.id, player_id: bob.id, created_at: 0 })
        .execute(),
    );
    const pushLatest = () => deliver(world.services, settings, endpoint, nudgesOf(world, bob).slice(-1));

    await ann.play(0, 200);
    await bob.play(0, 100);
    for (const days of [8, 1]) await passDays(days).then(pushLatest);
    const alert = { title: "Lunch club: today's round is open", url: `/leagues/${leagueId}` };
    expect(pushes).toMatchObject([
      {
        payload: { ...alert, body: 'Three minutes in a fresh maze, and one attempt.' },
        headers: { ttl: '32400' },
      },
      { payload: { ...alert, body: 'Ann is the champion of season 1.' } },
    ]);

    await bob.play(9, 100);
    await pushLatest();
    await passDays(1);
    world.wait(9 * HOUR_MS);
    await pushLatest();
    expect(pushes).toHaveLength(2);
  });
});
