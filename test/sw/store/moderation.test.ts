import { expect, onTestFinished, test } from 'vitest';
import { performAction } from '../../../server/moderation/actions.ts';
import { getRun, listRuns, recheckRun } from '../../../sw/store/runs.ts';
import { TICKS, walk } from '../../support/api-player.ts';
import { createTestApp } from '../../support/app.ts';
import { createDevice } from '../../support/device.ts';
import { startFirstReleaseWorker } from '../../support/first-release-worker.ts';
import { listTodaysRounds } from '../../../sw/store/rounds.ts';
import { attemptAt, founding, trustingReplay } from '../../support/leagues.ts';

/** Ann has beaten Bob's attempt. */
async function afterAChallenge() {
  const app = await createTestApp({ options: { pageSize: 2 }, replay: trustingReplay });
  onTestFinished(app.close);
  const [ann, bob] = [createDevice(app.fetch), createDevice(app.fetch)];
  await ann.enter('register', 'Ann');
  await bob.enter('register', 'Bob');
  const [lesser, run] = [walk({ ticks: TICKS.low }), walk()];
  for (const each of [lesser, run]) await ann.record(each);
  const id = await ann.send(run.id, 'Bob');
  await ann.sync();
  await bob.sync();
  await bob.record(walk({ id: (await bob.challenge(id)).attemptId, ticks: TICKS.low }));
  const syncBoth = async () => [await bob.sync(), await ann.sync()];
  await syncBoth();
  return { ann, bob, id, run, lesser, syncBoth, host: app.services };
}

test("a renamed player's queued scores and history survive signing in under the new name", async () => {
  const { ann, bob, id, run, syncBoth, host } = await afterAChallenge();
  const queued = walk({ ticks: TICKS.high });
  await ann.record(queued);
  const sent = await ann.send(queued.id, 'Bob');
  await performAction(host, { action: 'rename', username: 'Ann', newName: 'Nan' });
  await ann.sync();
  expect(await ann.view()).toMatchObject({ connection: 'signed-out', waiting: 2 });
  await expect(ann.enter('login', 'Ann')).rejects.toThrow('Nan');

  await ann.enter('login', 'Nan');
  await ann.sync();
  await syncBoth();
  expect(await ann.view()).toMatchObject({ waiting: 0, outbox: [], profile: { username: 'Nan' } });
  expect((await ann.challenge(id)).result).toMatchObject({ kind: 'won', points: run.score });
  expect(await bob.challenge(sent)).toMatchObject({ from: 'Nan', stake: queued.score });
  expect([...(await ann.view()).rivalries.values()]).toMatchObject([
    { opponent: 'Bob', challenges: 2, wins: 1, losses: 0 },
  ]);
  expect([...(await bob.view()).rivalries.values()]).toMatchObject([{ opponent: 'Nan', losses: 1 }]);
});

test('a removed run leaves its device, and what it won reads as voided on both', async () => {
  const { ann, bob, id, run, lesser, syncBoth, host } = await afterAChallenge();
  await getRun(bob.store, await bob.owner(), run.id);
  await performAction(host, { action: 'remove-run', id: run.id });
  await syncBoth();
  await expect(recheckRun(bob.store, await bob.owner(), run.id)).rejects.toThrow('The host has removed');
  expect((await ann.view()).bests.classic).toEqual({ score: lesser.score, runId: lesser.id });
  expect(await listRuns(ann.store, await ann.owner(), 9)).toMatchObject([{ run: lesser }]);
  for (const device of [ann, bob]) {
    expect((await device.challenge(id)).result).toMatchObject({
      kind: 'cancelled',
      points: 0,
      cause: 'voided',
    });
    const { profile, rivalries } = await device.view();
    expect([profile!.points, ...rivalries.values()]).toMatchObject([0, { wins: 0, losses: 0, balance: 0 }]);
  }
});

test('a disabled player is no longer a recent opponent, and offers nothing to accept', async () => {
  const { ann, bob, lesser, host } = await afterAChallenge();
  const open = await ann.send(lesser.id, 'Bob');
  await ann.sync();
  await bob.sync();
  await performAction(host, { action: 'disable', username: 'Ann' });
  await bob.sync();
  expect((await bob.challenge(open)).result).toMatchObject({ kind: 'cancelled', cause: 'host' });
  expect((await bob.view()).rivalries.size).toBe(0);
});

test("the first release's worker is left with no winner, no points and no news of either", async () => {
  const { bob, id, host } = await afterAChallenge();
  const askWorker = startFirstReleaseWorker(bob.store);
  await performAction(host, { action: 'void', id });
  await askWorker({ type: 'sync' });
  expect(await bob.challenge(id)).toMatchObject({ state: 'cancelled' });
  expect(await bob.challenge(id)).not.toHaveProperty('winner');
  expect((await bob.view()).profile!.points).toBe(0);
  expect((await bob.notifications()).map(({ kind }) => kind)).toEqual(['cancelled', 'received']);
});

test('a round whose attempt was removed is not offered again', async () => {
  const { ann, host } = await afterAChallenge();
  await ann.save(founding());
  await ann.sync();
  const [round] = await listTodaysRounds(ann.store);
  await ann.record(attemptAt(round, 900));
  await ann.sync();
  await performAction(host, { action: 'remove-run', id: round.attemptId });
  await ann.sync();
  expect(await listTodaysRounds(ann.store)).toMatchObject([{ standing: 'removed', score: undefined }]);
});
