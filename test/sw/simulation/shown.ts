// What must be true of the screens: results, bests and points, worked out here from the server's own tables.
import assert from 'node:assert/strict';
import { CLASSIC } from '../../../shared/maze-game/run.ts';
import { listChallenges } from '../../../sw/store/challenges.ts';
import type { Store } from '../../../sw/store/database.ts';
import { listNotifications } from '../../../sw/store/notifications.ts';
import { listRuns } from '../../../sw/store/runs.ts';
import { readView } from '../../../sw/store/view.ts';
import { allChallenges } from '../../support/device.ts';
import type { Device, World } from './world.ts';

const ledgerOf = ({ host }: World) => host.db().selectFrom('ledger').selectAll().execute();

/** After every action. Only a server that loses data can take back what it has confirmed. */
export async function checkClaims(world: World, store: Store) {
  if (world.hasLostData || !world.contests.includes('challenge')) return;
  const [ledger, received] = [await ledgerOf(world), await listChallenges(store, 'received', Infinity)];
  for (const { id, stake, result } of received) {
    if (!result.isConfirmed || result.points === 0) continue;
    const entry = ledger.find(({ challenge_id }) => challenge_id === id);
    const { receiver_id } = await challengeRow(world, id);
    assert(entry, 'No result is called sure before the server has it.');
    assert.equal(
      result.points,
      entry.winner_id === receiver_id ? stake : -stake,
      'A sure result is the true one.',
    );
  }
}

const challengeRow = ({ host }: World, id: string) =>
  host.db().selectFrom('challenges').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

/** Once all has synced, for the account that is signed in. */
export async function checkShown(world: World, device: Device) {
  const [{ store }] = device.tabs;
  const { account, profile, bests, unread, rivalries, unconfirmedPoints } = await readView(store);
  const { id: me, username } = account!;
  const db = world.host.db();
  const [ledger, challenges] = [await ledgerOf(world), await allChallenges(store)];

  const moved = new Map(
    ledger
      .filter(({ winner_id, loser_id }) => winner_id === me || loser_id === me)
      .map(({ challenge_id, winner_id, stake }) => [challenge_id, winner_id === me ? stake : -stake]),
  );
  for (const { id, result } of challenges) {
    const { isConfirmed, points } = result;
    assert.deepEqual([isConfirmed, points], [true, moved.get(id) ?? 0], 'Every result follows the ledger.');
  }
  const total = sum([...moved.values()]);
  assert.deepEqual([profile!.points, unconfirmedPoints], [total, 0], 'The points shown follow the ledger.');
  assert.equal(sum([...rivalries.values()].map(({ balance }) => balance)), total, 'So do the rivalries.');

  const news = await listNotifications(store, Infinity);
  const told = news
    .filter(({ isOvertaken, challengeId }) => challengeId && !isOvertaken)
    .map(({ challenge }) => challenge!.result.points);
  assert.equal(sum(told), total, 'Notifications show the points of each challenge once.');
  assert.equal(unread, news.filter(({ read }) => !read).length, 'The unread count is that of the list.');

  const scores = await db
    .selectFrom('runs')
    .select('score')
    .where('player_id', '=', me)
    .where('rules', '=', CLASSIC)
    .execute();
  const best = Math.max(0, ...scores.map(({ score }) => score));
  assert.equal(bests.classic?.score ?? 0, best, "The best is the server's.");

  const kept = await listRuns(store, me, Infinity);
  for (const saved of world.savedRuns) {
    if (saved.device !== device || saved.player !== username) continue;
    const { id, inputs, ticks } = saved.run;
    const isKept = kept.some(
      ({ run }) => run.id === id && run.inputs.startsWith(inputs) && run.ticks >= ticks,
    );
    assert(isKept, 'Every game stays on the device that played it.');
  }
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
