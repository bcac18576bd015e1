// The overlay is right if the screens show the same before a sync as after it.
import { afterEach, beforeEach, expect, test } from 'vitest';
import { keepOpponentRuns } from '../../../sw/store/opponent-runs.ts';
import { getRun } from '../../../sw/store/runs.ts';
import { createTestApp } from '../../support/app.ts';
import { createDevice, type TestDevice } from '../../support/device.ts';
import { playRun } from '../../support/runs.ts';

const staked = playRun({ maxTicks: 400 });

let app: Awaited<ReturnType<typeof createTestApp>>;
let ada: TestDevice;
let bob: TestDevice;
let challengeId: string;

beforeEach(async () => {
  app = await createTestApp();
  [ada, bob] = [createDevice(app.fetch), createDevice(app.fetch)];
  await ada.enter('register', 'Ada');
  await bob.enter('register', 'Bob');
  await ada.record(staked);
  challengeId = await ada.send(staked.id, 'Bob');
  await ada.sync();
  await bob.sync();
});

afterEach(() => app.close());

const shownOn = async (device: TestDevice) => ({
  ...(await device.view()),
  challenges: await device.challenges(),
});

const gist = ({ profile, challenges }: Awaited<ReturnType<typeof shownOn>>) => ({
  // A win is counted only once it is confirmed.
  profile: { ...profile, challengesWon: undefined },
  challenges: Object.fromEntries(
    challenges.map(({ id, from, to, stake, result: { kind, points } }) => [
      id,
      { from, to, stake, kind, points },
    ]),
  ),
});

/** Returns what was shown before the sync. */
async function expectForeseen(device: TestDevice) {
  const before = await shownOn(device);
  await device.sync();
  const after = await shownOn(device);
  expect(gist(before)).toEqual(gist(after));
  expect(after.challenges.filter(({ result }) => !result.isConfirmed)).toEqual([]);
  return before;
}

test('an invitation, made and cancelled', async () => {
  const id = await ada.send(staked.id, null);
  await ada.save({ type: 'challenge.cancel', challengeId: id });
  const { challenges } = await expectForeseen(ada);
  expect(challenges[0]).toMatchObject({ id, state: 'cancelled', pending: true });
});

test.each([
  ['challenge.accept', 'accepted'],
  ['challenge.decline', 'declined'],
  ['challenge.cancel', 'open'],
])('%s by the receiver leaves the challenge %s', async (type, state) => {
  await bob.save({ type, challengeId });
  expect((await expectForeseen(bob)).challenges).toMatchObject([{ state }]);
});

test.each([
  [1500, staked.score],
  [1, -staked.score],
])('an attempt of %i ticks moves the stake', async (maxTicks, points) => {
  const [{ attemptId }] = await bob.challenges();
  await bob.save({ type: 'challenge.accept', challengeId });
  await bob.record(playRun({ id: attemptId, maxTicks }));
  expect((await expectForeseen(bob)).profile).toMatchObject({ points });
});

test('an attempt that the server rejected settles nothing', async () => {
  const [{ attemptId }] = await bob.challenges();
  await bob.record({ ...playRun({ id: attemptId, maxTicks: 1 }), score: 99_990 });
  await bob.sync();
  expect(await shownOn(bob)).toMatchObject({
    challenges: [{ result: { kind: 'unsent' } }],
    profile: { points: 0 },
  });
});

test('a block declines what is open, and an unblock lifts it', async () => {
  await bob.save({ type: 'player.block', username: 'Ada' });
  expect(await expectForeseen(bob)).toMatchObject({ challenges: [{ state: 'declined' }] });
  await bob.save({ type: 'player.unblock', username: 'ada' });
  expect(await expectForeseen(bob)).toMatchObject({ profile: { blocked: [] } });
});

test('a notification is read at once', async () => {
  const [notifications, { unread }] = [await bob.notifications(), await bob.view()];
  await bob.save({ type: 'notification.read', notificationIds: [notifications[0].id] });
  expect([unread, (await expectForeseen(bob)).unread, (await bob.view()).unread]).toEqual([1, 0, 0]);
});

test("the sender's run is fetched ahead, to race offline", async () => {
  await keepOpponentRuns(bob.store);
  bob.network = () => Promise.reject(new TypeError('Failed to fetch'));
  expect(await getRun(bob.store, await bob.owner(), staked.id)).toMatchObject(staked);
});
