// A sealed run's arrival must change nothing that anybody else can see: not a rank, a count, an error or a cursor.
import { expect, test } from 'vitest';
import { reenterRuns } from '../../../server/leaderboards/reentry.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { type ApiPlayer, outcomes, recording, sending } from '../../support/api-player.ts';
import { attemptAt, beat, duelOf, openDuel, playDuel, RUSH_TICKS } from '../../support/duels.ts';
import { createWalk, whereShown } from '../../support/route-walk.ts';
import { createFriends, expectError, onBothDatabases, type World } from '../../support/world.ts';

const bestsOf = async (world: World) =>
  (await world.call('GET', '/leaderboards/rush')).body.entries.map(({ runId }) => runId);

test.for([
  { sealed: "the opener's run", to: 'Bob', player: 'ann' },
  { sealed: 'the run behind a link', to: null, player: 'ann' },
  { sealed: "the receiver's run", to: 'Bob', player: 'bob' },
] as const)('no route, preview, push or export tells of $sealed', async ({ to, player }) => {
  const friends = await createFriends('sqlite', { options: { rateLimit: false } });
  const { world, ann, bob } = friends;
  const [own, other] = player === 'ann' ? [ann, bob] : [bob, ann];
  await beat(ann, bob);
  const duelId = await openDuel(ann, to);
  if (own === bob) await bob.act('duel.accept', { duelId });
  const { attemptId, code } = await duelOf(own, duelId);
  if (code) await bob.call('POST', `/duel-invites/${code}/claim`, {});
  world.wait(6 * DAY_MS);
  await world.fireDeadlines();

  const walk = createWalk(world, ['Ann', 'Bob', own.id, duelId, attemptId, code ?? 'NONE']);
  const visitors: (ApiPlayer | undefined)[] = [other, await world.register('Cat'), undefined];
  const before = await Promise.all(visitors.map(walk));
  const announcements = world.announced.length;
  await playDuel(own, duelId, RUSH_TICKS.high);
  await reenterRuns(world.services, own.id);
  expect(await Promise.all(visitors.map(walk))).toEqual(before);
  expect(before.flatMap((told) => whereShown(told, attemptId))).toEqual([]);
  expect(world.announced.slice(announcements)).toEqual([{ playerIds: new Set([own.id]), notifications: [] }]);

  const admin = await world.register('Dan');
  await world.services.database.transaction((trx) =>
    trx.updateTable('players').set({ is_admin: 1 }).where('id', '=', admin.id).execute(),
  );
  const toldToAdmin = await walk(admin);
  expect(toldToAdmin[`GET /admin/players/${own.username}`]).toMatch(/^200/);
  expect(whereShown(toldToAdmin, attemptId)).toEqual([]);

  // The same walk does find the run, once it may.
  await playDuel(other, duelId);
  expect(whereShown(await walk(other), attemptId)).toEqual(
    expect.arrayContaining([
      'POST /sync',
      'GET /me/export',
      `GET /runs/${attemptId}`,
      `GET /players/${own.username}`,
      'GET /leaderboards/rush',
      `/runs/${attemptId}`,
    ]),
  );
});

onBothDatabases((dialect) => {
  test('a sealed run is its player’s to watch but not to stake, until any end of the seal', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const endings: [to: string | null, end: (duelId: string) => Promise<unknown>][] = [
      ['Bob', (duelId) => bob.act('duel.accept', { duelId })],
      ['Bob', (duelId) => bob.act('duel.decline', { duelId })],
      [null, (duelId) => ann.act('duel.cancel', { duelId })],
      ['Bob', () => (world.wait(7 * DAY_MS), world.fireDeadlines())],
      ['Bob', () => bob.act('player.block', { username: 'Ann' })],
    ];
    for (const [to, end] of endings) {
      await world.services.database.transaction((trx) => trx.deleteFrom('bests').execute());
      const duelId = await openDuel(ann, to);
      const { id } = await playDuel(ann, duelId);
      expect((await ann.call('GET', `/runs/${id}`)).status).toBe(200);
      expectError(await bob.call('GET', `/runs/${id}`), 404, 'not_found');
      expect(outcomes(await ann.sync(sending(id, 'Bob'), sending(id, null)))).toEqual([
        'not_allowed',
        'not_allowed',
      ]);
      expect(await bestsOf(world)).toEqual([]);

      await end(duelId);
      expect((await world.call('GET', `/runs/${id}`)).status).toBe(200);
      expect(await bestsOf(world)).toEqual([id]);
      expect(outcomes(await ann.sync(sending(id, null)))).toEqual(['applied']);
    }
  });
});

test("the opener's run is public at once if the duel was accepted first", async () => {
  const { world, ann, bob } = await createFriends('sqlite');
  const duelId = await openDuel(ann, 'Bob');
  await bob.act('duel.accept', { duelId });
  const { id, score } = await playDuel(ann, duelId);
  expect(await duelOf(bob, duelId)).toMatchObject({ fromScore: score, fromRunId: id });
  expect(await bestsOf(world)).toEqual([id]);
});

test('a seal that lifts puts no disabled player on a board', async () => {
  const { world, ann, bob } = await createFriends('sqlite');
  const { id: duelId, attemptId } = await duelOf(ann, await openDuel(ann, 'Bob'));
  await ann.sync(recording(attemptAt(duelId, attemptId)));
  await world.services.database.transaction((trx) =>
    trx.updateTable('players').set({ status: 'disabled' }).where('id', '=', ann.id).execute(),
  );
  await bob.act('duel.decline', { duelId });
  expect(await bestsOf(world)).toEqual([]);
});
