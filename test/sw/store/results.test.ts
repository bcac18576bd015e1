// A result is provisional until the server confirms it, and follows the challenge as it stands.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { fireDeadlines } from '../../../server/upkeep/deadlines.ts';
import { DEADLINE_MS } from '../../../shared/challenges/deadlines.ts';
import { request } from '../../../sw/store/api.ts';
import { keepOpponentRuns } from '../../../sw/store/opponent-runs.ts';
import { dismissMutation, resendRun } from '../../../sw/store/outbox.ts';
import { listProgress, saveProgress } from '../../../sw/store/progress.ts';
import { addressOfRun, getRun, listRuns } from '../../../sw/store/runs.ts';
import { createTestApp } from '../../support/app.ts';
import { createDevice, type TestDevice } from '../../support/device.ts';
import { startFirstReleaseWorker } from '../../support/first-release-worker.ts';
import { playRun } from '../../support/runs.ts';

const staked = playRun({ maxTicks: 300 });
const stake = staked.score;

let app: Awaited<ReturnType<typeof createTestApp>>;
let ada: TestDevice;
/** Bob's two devices. */
let phone: TestDevice;
let tablet: TestDevice;
let challengeId: string;
let attemptId: string;

beforeEach(async () => {
  app = await createTestApp({ now: () => Date.now() });
  [ada, phone, tablet] = [1, 2, 3].map(() => createDevice(app.fetch));
  await ada.enter('register', 'Ada');
  await phone.enter('register', 'Bob');
  await tablet.enter('login', 'Bob');
  await ada.record(staked);
  challengeId = await ada.send(staked.id, 'Bob');
  for (const device of [ada, phone, tablet]) await device.sync();
  attemptId = (await phone.challenge(challengeId)).attemptId!;
});

afterEach(async () => {
  vi.useRealTimers();
  await app.close();
});

const winning = () => playRun({ id: attemptId, maxTicks: 500 });
const losing = () => playRun({ id: attemptId, maxTicks: 120 });
const accept = (device: TestDevice) => device.save({ type: 'challenge.accept', challengeId });
const resultOn = async (device: TestDevice) => (await device.challenge(challengeId)).result;
const passDeadline = () => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + DEADLINE_MS + 1000 });

test('a win is unconfirmed, and so are its points, until the server has it', async () => {
  await accept(phone);
  await phone.record(winning());
  expect(await resultOn(phone)).toMatchObject({ kind: 'won', isConfirmed: false, points: stake });
  expect(await phone.view()).toMatchObject({
    profile: { points: stake, challengesWon: 0 },
    unconfirmedPoints: stake,
  });
  await phone.sync();
  expect(await resultOn(phone)).toEqual({ kind: 'won', isConfirmed: true, points: stake, cause: 'attempt' });
  expect(await phone.view()).toMatchObject({
    profile: { points: stake, challengesWon: 1 },
    unconfirmedPoints: 0,
  });
});

describe('an attempt on two devices', () => {
  test('paused on one and lost on the other is settled elsewhere, and the game is kept', async () => {
    const owner = await phone.owner();
    await accept(phone);
    await phone.sync();
    await tablet.sync();
    expect(await resultOn(phone)).toMatchObject({ kind: 'accepted', warning: undefined });
    expect(await resultOn(tablet)).toMatchObject({ kind: 'accepted', warning: 'begun-elsewhere' });

    await saveProgress(phone.store, owner, {
      run: playRun({ id: attemptId, maxTicks: 200 }),
      context: { challengeId },
    });
    await tablet.record(losing());
    await tablet.sync();
    await phone.sync();
    const settled = { kind: 'lost', isConfirmed: true, points: -stake, cause: 'elsewhere' };
    expect(await resultOn(phone)).toEqual(settled);
    expect(await listProgress(phone.store, owner)).toEqual([]);

    // The game was still on the screen.
    await phone.record(winning());
    expect(await resultOn(phone)).toEqual(settled);
    expect(await phone.view()).toMatchObject({ waiting: 0, bests: { classic: { score: losing().score } } });
    const runs = await listRuns(phone.store, owner, 10);
    expect(runs.filter(({ standing }) => standing === 'set-aside')).toMatchObject([{ run: winning() }]);
    expect(await resultOn(tablet)).toMatchObject({ cause: 'attempt' });
  });

  test("is kept when the first release's worker writes the other over it, and its refusal is dismissed there", async () => {
    await accept(phone);
    await phone.record(winning());
    await tablet.record(losing());
    await tablet.sync();
    await startFirstReleaseWorker({ name: phone.store.name, fetch: phone.direct })({ type: 'sync' });
    await (await phone.store.database!).clear('outbox');

    await phone.sync();
    const runs = await listRuns(phone.store, await phone.owner(), 10);
    expect(runs.filter(({ standing }) => standing === 'set-aside')).toMatchObject([{ run: winning() }]);
    expect(runs.filter(({ standing }) => standing === 'synced')).toMatchObject([{ run: losing() }]);
  });

  test.each([1, 500])('won offline and sent on, stakes nothing (%i changes a page)', async (pageSize) => {
    app.services.options.pageSize = pageSize;
    const cyd = createDevice(app.fetch);
    await cyd.enter('register', 'Cyd');
    await accept(phone);
    await phone.record(winning());
    await phone.send(attemptId, 'Cyd');
    await accept(tablet);
    await tablet.record(losing());
    for (const device of [tablet, phone, tablet, cyd]) await device.sync();

    expect(await cyd.challenges()).toEqual([]);
    const { outbox, bests, profile } = await phone.view();
    expect(outbox.map(({ problem }) => problem?.code)).toEqual([
      'challenge_closed',
      'id_taken',
      'stake_mismatch',
    ]);
    expect({ bests, profile }).toMatchObject({
      bests: (await tablet.view()).bests,
      profile: { points: -stake },
    });

    for (const { mutation } of outbox) await dismissMutation(phone.store, mutation.id);
    const [owner, { setAside }] = [await phone.owner(), await phone.challenge(challengeId)];
    expect(await getRun(phone.store, owner, setAside!.address)).toEqual(winning());
    expect(await addressOfRun(phone.store, owner, winning())).toBe(setAside!.address);
    expect(await addressOfRun(phone.store, owner, losing())).toBe(attemptId);
  });
});

test('a challenge whose sender leaves during the attempt is called off, and their replay loses its name', async () => {
  await accept(phone);
  await phone.sync();
  await keepOpponentRuns(phone.store);
  await request(ada.store, 'DELETE /me', { body: { password: 'correct horse' } });
  await phone.record(winning());
  expect(await resultOn(phone)).toMatchObject({ isConfirmed: false });
  await phone.sync();
  expect(await resultOn(phone)).toEqual({
    kind: 'cancelled',
    isConfirmed: true,
    points: 0,
    cause: 'account-deleted',
  });
  expect(await phone.view()).toMatchObject({ profile: { points: 0 }, rivalries: new Map() });
  expect(await getRun(phone.store, await phone.owner(), staked.id)).toMatchObject({ username: '[deleted]' });
});

test.each([
  ['before', { kind: 'lost', points: -stake }],
  ['after', { kind: 'expired', points: 0 }],
])('accepted %s the deadline and finished after it: a warning, and then too late', async (when, end) => {
  if (when === 'before') await accept(phone).then(phone.sync);
  passDeadline();
  expect(await resultOn(phone)).toMatchObject({ warning: 'overdue' });
  await accept(phone);
  expect(await resultOn(phone)).toMatchObject({ kind: 'accepted', warning: 'overdue' });
  await phone.record(winning());
  expect(await resultOn(phone)).toEqual({ kind: 'late', isConfirmed: false, points: 0 });
  await phone.sync();
  expect(await resultOn(phone)).toEqual({ ...end, isConfirmed: true, cause: 'too-late' });
});

describe('an attempt that gets 413 and is dismissed', () => {
  beforeEach(async () => {
    await accept(phone);
    await phone.record(winning());
    phone.network = async (path, init) =>
      (init.body as string).includes('run.record')
        ? new Response('', { status: 413 })
        : phone.direct(path, init);
    await phone.sync();
    await dismissMutation(phone.store, (await phone.view()).outbox[0].mutation.id);
    phone.network = undefined;
    await phone.sync();
  });

  test('is unsent, and can be sent', async () => {
    expect(await resultOn(phone)).toEqual({ kind: 'unsent', isConfirmed: false, points: 0 });
    expect(await phone.view()).toMatchObject({ waiting: 0, profile: { points: 0 } });
    await resendRun(phone.store, await phone.owner(), attemptId);
    await phone.sync();
    expect(await resultOn(phone)).toMatchObject({ kind: 'won', isConfirmed: true });
  });

  test('is forfeited for not having been sent', async () => {
    passDeadline();
    await fireDeadlines(app.services);
    await phone.sync();
    expect(await resultOn(phone)).toMatchObject({ kind: 'lost', cause: 'never-sent' });
  });
});

test('an invitation that is cancelled offline is live until the sync, which tells who claimed it', async () => {
  const run = playRun();
  await ada.record(run);
  const invitation = await ada.send(run.id, null);
  await ada.sync();
  await ada.save({ type: 'challenge.cancel', challengeId: invitation });
  const { code, result } = await ada.challenge(invitation);
  expect(result).toMatchObject({ kind: 'cancelling', isConfirmed: false });

  await request(phone.store, 'POST /invites/:code/claim', { code: code! });
  await ada.sync();
  expect(await ada.challenge(invitation)).toMatchObject({
    to: 'Bob',
    result: { kind: 'open', isConfirmed: true },
  });
  expect(await ada.view()).toMatchObject({ outbox: [{ challenge: { to: 'Bob' } }] });
});

test('only the latest notification of a challenge is left to tell its result', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 1000 });
  await accept(phone);
  await phone.record(losing());
  await phone.sync();
  await ada.sync();
  expect(await ada.notifications()).toMatchObject([
    { kind: 'settled', isOvertaken: false },
    { kind: 'accepted', isOvertaken: true },
  ]);
});
