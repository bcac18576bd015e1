// Deadlines, blocks, deleted accounts and the host: none is a way out of a loss.
import { expect, test } from 'vitest';
import { findDamage } from '../../../server/backups/audit.ts';
import { transact } from '../../../server/core/services.ts';
import { callOffDuel } from '../../../server/duels/host.ts';
import { renewDeadlines } from '../../../server/upkeep/deadlines.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import type { ApiPlayer } from '../../support/api-player.ts';
import { beat, duelOf, openDuel, playDuel, RUSH_TICKS } from '../../support/duels.ts';
import { createInstallation } from '../../support/timed-world.ts';
import { createFriends, onBothDatabases, PASSWORD } from '../../support/world.ts';

async function accepted(opener: ApiPlayer, receiver: ApiPlayer, ...played: ApiPlayer[]) {
  const duelId = await openDuel(opener, receiver.username);
  await receiver.act('duel.accept', { duelId });
  for (const player of played) await playDuel(player, duelId, RUSH_TICKS.nothing);
  return duelId;
}

onBothDatabases((dialect) => {
  test('whoever is awaited gets one reminder, and at the deadline loses, unless nobody has played', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const open = await openDuel(ann, 'Bob');
    await playDuel(ann, open);
    const link = await openDuel(ann, null);
    const [byAnn, byBob, byNobody] = [
      await accepted(ann, bob, ann),
      await accepted(ann, bob, bob),
      await accepted(ann, bob),
    ];
    const all = [open, link, byAnn, byBob, byNobody];
    const fire = async (afterMs: number) => {
      world.wait(afterMs);
      await Promise.all([world.fireDeadlines(), world.fireDeadlines()]);
    };
    const remindersOf = async (player: ApiPlayer) => {
      await player.sync();
      const reminders = [...player.mirror.notifications.values()].filter(
        ({ kind }) => kind === 'duel_reminder',
      );
      return reminders.map(({ duelId }) => all.indexOf(duelId!)).sort((a, b) => a - b);
    };

    await fire(6 * DAY_MS - 1);
    expect(await remindersOf(bob)).toEqual([]);
    await fire(1);
    await fire(DAY_MS - 1);
    expect([await remindersOf(ann), await remindersOf(bob)]).toEqual([
      [1, 3, 4],
      [0, 2, 4],
    ]);
    expect(await duelOf(ann, byAnn)).toMatchObject({ state: 'accepted' });

    await fire(1);
    await ann.sync();
    expect(all.map((id) => ann.mirror.duels.get(id))).toMatchObject([
      { state: 'expired' },
      { state: 'expired' },
      { state: 'settled', settledBy: 'forfeit', winner: 'Ann', fromScore: 0 },
      { state: 'settled', settledBy: 'forfeit', winner: 'Bob', toScore: 0 },
      { state: 'expired' },
    ]);
    expect(await bob.profile()).toMatchObject({ ratedDuels: 2 });
    expect(await findDamage(world.services.database)).toEqual([]);
  });

  test('deleting an account forfeits what it accepted or had accepted, played or not, and cancels the rest', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const earlier = await beat(ann, bob);
    const forfeits = [await accepted(ann, bob, ann), await accepted(bob, ann, ann), await accepted(ann, bob)];
    const open = [await openDuel(ann, 'Bob'), await openDuel(bob, 'Ann')];
    const sealed = await playDuel(ann, open[0]);
    const { code } = await duelOf(ann, await openDuel(ann, null));
    await bob.sync();
    expect((await ann.call('DELETE', '/me', { password: PASSWORD })).status).toBe(204);

    expect(await duelOf(bob, earlier)).toMatchObject({ from: '[deleted]', winner: '[deleted]' });
    for (const id of forfeits)
      expect(await duelOf(bob, id)).toMatchObject({ settledBy: 'forfeit', winner: 'Bob' });
    for (const id of open)
      expect(await duelOf(bob, id)).toMatchObject({ state: 'cancelled', cancelReason: 'account_deleted' });
    expect(await bob.profile()).toMatchObject({ ratedDuels: 4 });
    expect((await bob.call('GET', `/runs/${sealed.id}`)).status).toBe(404);
    expect((await bob.call('GET', `/duel-invites/${code}`)).status).toBe(404);
    for (const table of ['runs', 'bests', 'changes', 'notifications'] as const) {
      expect(
        await world.db.selectFrom(table).select('player_id').where('player_id', '=', ann.id).execute(),
      ).toEqual([]);
    }
    expect(await findDamage(world.services.database)).toEqual([]);
  });
});

test('the clock decides, even if the timer is late', async () => {
  const { world, ann, bob } = await createFriends('sqlite');
  const [duelId, open] = [await accepted(ann, bob, ann), await openDuel(ann, 'Bob')];
  world.wait(7 * DAY_MS);
  expect((await playDuel(bob, duelId)).result).toMatchObject({ notice: 'challenge_closed' });
  expect(await duelOf(bob, duelId)).toMatchObject({ settledBy: 'forfeit', winner: 'Ann' });
  expect(await bob.act('duel.accept', { duelId: open })).toBe('challenge_closed');
});

test('a deleted account cannot win while its erasure is still under way', async () => {
  const { world, ann, bob } = await createFriends('sqlite');
  const duelId = await accepted(ann, bob);
  await playDuel(ann, duelId, RUSH_TICKS.high);
  await world.services.database.transaction((trx) =>
    trx.updateTable('players').set({ status: 'deleted' }).where('id', '=', ann.id).execute(),
  );
  await playDuel(bob, duelId, RUSH_TICKS.nothing);
  expect(await duelOf(bob, duelId)).toMatchObject({ settledBy: 'forfeit', winner: 'Bob' });
});

test("a block declines only the other player's open duels", async () => {
  const { ann, bob } = await createFriends('sqlite');
  const [theirs, own, agreed] = [
    await openDuel(bob, 'Ann'),
    await openDuel(ann, 'Bob'),
    await accepted(bob, ann),
  ];
  await playDuel(ann, own, RUSH_TICKS.nothing);
  await ann.act('player.block', { username: 'Bob' });
  expect(await duelOf(bob, theirs)).toMatchObject({ state: 'declined' });
  expect(await duelOf(bob, agreed)).toMatchObject({ state: 'accepted' });
  await playDuel(bob, own);
  expect(await duelOf(ann, own)).toMatchObject({ winner: 'Bob', ratingChange: -162 });
});

test('the host can call off a live duel, and no other', async () => {
  const { world, ann, bob } = await createFriends('sqlite');
  const [live, settled] = [await accepted(ann, bob, ann), await beat(ann, bob)];
  const callOff = (id: string) => transact(world.services, (write) => callOffDuel(write, id));
  expect([await callOff(live), await callOff(live), await callOff(settled)]).toEqual([true, false, false]);
  expect(await duelOf(bob, live)).toMatchObject({ state: 'cancelled', cancelReason: 'host' });
  expect(await ann.profile()).toMatchObject({ ratedDuels: 1 });
});

test('a live duel keeps its time across downtime, and has all of it again after a restore', async () => {
  const { start, jump } = await createInstallation('sqlite');
  const server = await start();
  const [ann, bob] = [await server.register('Ann'), await server.register('Bob')];
  const duelId = await accepted(ann, bob, ann);
  await server.services.database.transaction((trx) =>
    trx
      .updateTable('duels')
      .set((row) => ({
        deadline: row('deadline', '-', 4 * DAY_MS),
        wake_at: row('wake_at', '-', 4 * DAY_MS),
      }))
      .execute(),
  );
  await jump(20 * DAY_MS);
  await server.doChores();
  expect(await duelOf(bob, duelId)).toMatchObject({
    state: 'accepted',
    deadline: '2030-01-24T12:00:00.000Z',
  });
  await renewDeadlines(server.services);
  expect(await duelOf(bob, duelId)).toMatchObject({ deadline: '2030-01-28T12:00:00.000Z' });
  expect(await bob.newsOf(duelId)).toEqual(['duel_received']);
});
