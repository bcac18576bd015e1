import { expect, test } from 'vitest';
import type { Dialect } from '../../../server/database/database.ts';
import { runErrands } from '../../../server/upkeep/errands.ts';
import {
  type ApiPlayer,
  mutation,
  outcomes,
  recording,
  sending,
  TICKS,
  walk,
} from '../../support/api-player.ts';
import { pileUp } from '../../support/floods.ts';
import {
  createFriends,
  createWorld,
  expectError,
  onBothDatabases,
  PASSWORD,
  sharedLocation,
  START_TIME,
  type World,
} from '../../support/world.ts';

/** Three steps of an errand. */
const PILE = 150;

async function catchUp(player: ApiPlayer) {
  while ((await player.sync()).more);
  return [...player.mirror.challenges.values()];
}

const rowsOf = async (
  world: World,
  table: 'errands' | 'changes' | 'notifications' | 'runs',
  { id }: ApiPlayer,
) => (await world.db.selectFrom(table).select('player_id').where('player_id', '=', id).execute()).length;

/** A server on which every request runs out of time at once, and another on the same database. */
async function slowAndFresh(dialect: Dialect) {
  const location = await sharedLocation(dialect);
  let time = START_TIME;
  const friends = await createFriends(dialect, { location, now: () => (time += 6000) });
  return { ...friends, other: await createWorld(dialect, { location }) };
}

onBothDatabases((dialect) => {
  test('a block declines a pile of challenges in short transactions, before its reply', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    await pileUp(world.services, ann, bob, PILE);
    expect(await bob.act('player.block', { username: 'Ann' })).toBe('applied');

    const declined = world.announced.map(({ notifications }) => notifications.length).filter(Boolean);
    expect(declined).toEqual([32, 32, 32, 32, 22]);
    expect((await catchUp(ann)).map(({ state }) => state)).toEqual(Array(PILE).fill('declined'));
    expect(await bob.act('player.unblock', { username: 'Ann' })).toBe('applied');
  });

  test('a block that outlasts its request holds at once, is finished by any process, and delays an unblock', async () => {
    const { world, other, ann, bob } = await slowAndFresh(dialect);
    await pileUp(world.services, ann, bob, PILE);
    expect(await bob.act('player.block', { username: 'Ann' })).toBe('applied');
    const unblock = mutation('player.unblock', { username: 'Ann' });
    const reply = await bob.sync(unblock);
    expect([outcomes(reply), reply.changes.profile.blocked]).toEqual([['held_back'], ['Ann']]);

    await Promise.all([runErrands(other.services), runErrands(other.services)]);
    expect((await catchUp(ann)).map(({ state }) => state)).toEqual(Array(PILE).fill('declined'));
    expect(ann.mirror.notifications.size).toBe(PILE);
    expect(outcomes(await bob.sync(unblock))).toEqual(['applied']);
  });

  test('a deletion that outlasts its request closes the account at once, and any process erases the rest', async () => {
    const { world, other, ann, bob } = await slowAndFresh(dialect);
    const [accepted, settled] = [await challengeSlowly(bob, 'Ann'), await challengeSlowly(ann, 'Bob')];
    await ann.act('challenge.accept', { challengeId: accepted });
    await bob.attempt(settled, TICKS.low);
    await pileUp(world.services, bob, ann, PILE);

    expect((await ann.call('DELETE', '/me', { password: PASSWORD })).status).toBe(204);
    expectError(await ann.call('GET', '/me/export'), 401, 'unauthenticated');
    expectError(await bob.call('GET', '/players/Ann'), 404, 'not_found');
    expect(await rowsOf(world, 'errands', ann)).toBe(1);

    await runErrands(other.services);
    const challenges = await catchUp(bob);
    expect(challenges.filter(({ cancelReason }) => cancelReason === 'account_deleted')).toHaveLength(PILE);
    expect(bob.mirror.challenges.get(accepted)).toMatchObject({ settledBy: 'forfeit', winner: 'Bob' });
    expect(JSON.stringify(challenges)).not.toContain('Ann');
    for (const table of ['errands', 'changes', 'notifications', 'runs'] as const) {
      expect([table, await rowsOf(world, table, ann)]).toEqual([table, 0]);
    }
    await world.expectBalancedLedger();
  });

  test('two opponents who both leave leave nothing behind', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    await bob.attempt((await ann.challenge('Bob')).id, TICKS.low);
    for (const player of [ann, bob]) await player.call('DELETE', '/me', { password: PASSWORD });
    expect(await world.db.selectFrom('changes').selectAll().execute()).toEqual([]);
  });

  test('a reply keeps to a page, however much its own request changed', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    await pileUp(world.services, ann, bob, 600);
    await catchUp(bob);
    const notificationIds = [...bob.mirror.notifications.keys()];
    const tablet = await world.signIn('Bob');
    const { changes, more } = await tablet.sync(mutation('notification.read', { notificationIds }));
    expect([changes.notifications.length, changes.challenges.length, more]).toEqual([500, 0, true]);

    expect(await catchUp(tablet)).toHaveLength(600);
    expect([...tablet.mirror.notifications.values()].filter(({ read }) => read)).toHaveLength(600);
    const { body } = await bob.call('GET', '/me/export');
    expect([body.challenges.length, body.notifications.length]).toEqual([600, 600]);
  });
});

/** One mutation to a request, which is all that the slow server answers. */
async function challengeSlowly(player: ApiPlayer, to: string) {
  const run = walk();
  const send = sending(run.id, to);
  for (const each of [recording(run), send]) expect(outcomes(await player.sync(each))).toEqual(['applied']);
  return send.challengeId;
}
