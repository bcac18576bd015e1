// Duels on the device: what is shown while the server has yet to answer, and what survives a refusal.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { fireDeadlines } from '../../../server/upkeep/deadlines.ts';
import { DUEL_DEADLINE_MS, duelTerms } from '../../../shared/duels/terms.ts';
import { request } from '../../../sw/store/api.ts';
import { findDuel, findDuelByCode, listDuels, listDuelsToAnswer } from '../../../sw/store/duels.ts';
import { listUnreadIds } from '../../../sw/store/notifications.ts';
import { keepOpponentRuns } from '../../../sw/store/opponent-runs.ts';
import { dismissMutation } from '../../../sw/store/outbox.ts';
import { randomId } from '../../../sw/store/random-id.ts';
import { getRun } from '../../../sw/store/runs.ts';
import { findSealing, findUnplayedIn } from '../../../sw/store/seals.ts';
import { createTestApp } from '../../support/app.ts';
import { createDevice, type TestDevice } from '../../support/device.ts';
import { attemptAt, RUSH_TICKS } from '../../support/duels.ts';
import { startFirstReleaseWorker } from '../../support/first-release-worker.ts';
import { createDice } from '../simulation/dice.ts';
import { type Host, startHost } from '../simulation/host.ts';

let app: Awaited<ReturnType<typeof createTestApp>>;
let ada: TestDevice;
let bob: TestDevice;
let duelId: string;
let attemptId: string;

beforeEach(async () => {
  app = await createTestApp({ now: () => Date.now() });
  [ada, bob] = [createDevice(app.fetch), createDevice(app.fetch)];
  await ada.enter('register', 'Ada');
  await bob.enter('register', 'Bob');
  [duelId, attemptId] = [randomId(), randomId()];
});

afterEach(async () => {
  vi.useRealTimers();
  await app.close();
});

const open = (to: string | null = 'Bob', fields = {}) =>
  ada.save({ type: 'duel.open', duelId, attemptId, to, ...fields });
const accept = (device = bob) => device.save({ type: 'duel.accept', duelId });
const duelOn = async (device: TestDevice) => (await findDuel(device.store, duelId))!;
const resultOn = async (device: TestDevice) => (await duelOn(device)).result;
const passDeadline = () => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + DUEL_DEADLINE_MS + 1000 });
const offline = () => Promise.reject(new TypeError('Offline'));

async function play(device: TestDevice, ticks: number) {
  const run = attemptAt(duelId, (await duelOn(device)).attemptId, ticks);
  await device.record(run);
  return run;
}

async function sync(...devices: TestDevice[]) {
  for (const device of devices) await device.sync();
}

/** Ada has opened it and played, and Bob has heard. */
async function deliver(ticks = RUSH_TICKS.low) {
  await open();
  const run = await play(ada, ticks);
  await sync(ada, bob);
  return run;
}

async function secondDeviceOf(username: string) {
  const device = createDevice(app.fetch);
  await device.enter('login', username);
  await device.sync();
  return device;
}

test('a duel is opened and played with no network, and is sealed once it has synced', async () => {
  await open();
  expect(await duelOn(ada)).toMatchObject({
    ...duelTerms(duelId),
    rated: true,
    result: { kind: 'to-play', isConfirmed: false },
  });
  expect(await listDuelsToAnswer(ada.store)).toHaveLength(1);
  const { score } = await play(ada, RUSH_TICKS.low);
  expect(await duelOn(ada)).toMatchObject({
    own: { score },
    result: { kind: 'waiting', isConfirmed: false },
  });
  expect(await listDuelsToAnswer(ada.store)).toEqual([]);

  await sync(ada, bob);
  expect(await duelOn(ada)).toMatchObject({ rated: true, result: { kind: 'waiting', isConfirmed: true } });
  expect(await findSealing(ada.store, attemptId)).toBe(`/duels/${duelId}`);
  expect(await listDuelsToAnswer(bob.store)).toMatchObject([
    { theirs: { score: undefined }, result: { kind: 'open' } },
  ]);
  expect((await bob.view()).unread).toBe(1);
  expect(await listUnreadIds(bob.store, duelId)).toHaveLength(1);
  expect([await listDuels(ada.store, 'sent', 5), await listDuels(ada.store, 'received', 5)]).toMatchObject([
    [{ id: duelId }],
    [],
  ]);
});

test('an attempt played blind has no result, and no rating, until the server gives them', async () => {
  const { score } = await deliver();
  await accept();
  await play(bob, RUSH_TICKS.high);
  expect(await resultOn(bob)).toEqual({ kind: 'waiting', isConfirmed: false });
  expect((await bob.view()).profile!.rating).toBe(1500);

  await sync(bob, ada);
  const [won, lost] = [await duelOn(bob), await duelOn(ada)];
  expect(won).toMatchObject({
    theirs: { score },
    result: { kind: 'won', isConfirmed: true, cause: 'attempt' },
  });
  expect(lost.result).toMatchObject({ kind: 'lost', isConfirmed: true });
  const { profile, rivalries } = await bob.view();
  expect(profile!.rating).toBe(1500 + won.ratingChange!);
  expect(rivalries.get('ada')).toMatchObject({ balance: 0, duels: { wins: 1, losses: 0, draws: 0 } });
  expect(await findSealing(ada.store, attemptId)).toBeUndefined();
  expect(await ada.notifications()).toMatchObject([
    { kind: 'duel_settled', isOvertaken: false, duel: { id: duelId } },
    { kind: 'duel_accepted', isOvertaken: true },
  ]);
});

test.for([
  ['won', RUSH_TICKS.high],
  ['drawn', RUSH_TICKS.nothing],
] as const)(
  'a duel that is %s against a known score is unconfirmed until the sync',
  async ([kind, ticks]) => {
    await deliver(RUSH_TICKS.nothing);
    await accept();
    await bob.sync();
    await play(bob, ticks);
    expect(await resultOn(bob)).toMatchObject({ kind, isConfirmed: false });
    expect((await bob.view()).rivalries.get('ada')!.duels).toMatchObject({ wins: 0, draws: 0 });
    await bob.sync();
    expect(await resultOn(bob)).toMatchObject({ kind, isConfirmed: true });
  },
);

test("the opener's run is kept for a race offline, and its maze is shut until the attempt is over", async () => {
  const run = await deliver();
  await accept();
  await bob.sync();
  await keepOpponentRuns(bob.store);
  bob.network = offline;
  expect(await getRun(bob.store, await bob.owner(), run.id)).toMatchObject(run);
  expect(await findUnplayedIn(bob.store, run.maze)).toBe(`/duels/${duelId}`);
  expect(await findUnplayedIn(ada.store, run.maze)).toBeUndefined();
  await play(bob, RUSH_TICKS.low);
  expect(await findUnplayedIn(bob.store, run.maze)).toBeUndefined();
});

test.for([
  ['declining', () => ({ type: 'duel.decline', duelId })],
  ['blocking', () => ({ type: 'player.block', username: 'ADA' })],
] as const)('%s closes a duel at once, and the server agrees', async ([, mutation]) => {
  await deliver();
  await bob.save(mutation());
  expect(await resultOn(bob)).toMatchObject({ kind: 'declined', isConfirmed: false });
  expect(await listDuelsToAnswer(bob.store)).toEqual([]);
  await sync(bob, ada);
  for (const device of [ada, bob])
    expect(await resultOn(device)).toMatchObject({ kind: 'declined', isConfirmed: true });
});

describe('a mistyped name', () => {
  test.for(['before', 'after'])('is put right, with the attempt played %s the refusal', async (when) => {
    await open('Bbo');
    if (when === 'after') await ada.sync();
    const { score } = await play(ada, RUSH_TICKS.low);
    if (when === 'before') await ada.sync();
    expect(await listDuelsToAnswer(ada.store)).toMatchObject([
      { refusal: { code: 'unknown_player' }, result: { kind: 'refused' } },
    ]);
    expect(await findSealing(ada.store, attemptId)).toBeUndefined();

    await open('Bob');
    await sync(ada, bob);
    expect(await duelOn(ada)).toMatchObject({
      to: 'Bob',
      rated: false,
      own: { score },
      result: { kind: 'waiting', isConfirmed: true },
    });
    expect(await ada.view()).toMatchObject({ waiting: 0, outbox: [] });
  });

  test('is unrated once put right, even if the attempt is still under way', async () => {
    await open('Bbo');
    await ada.sync();
    expect(await resultOn(ada)).toEqual({ kind: 'to-play', isConfirmed: false, warning: 'refused' });
    await open('Bob');
    await ada.sync();
    expect(await duelOn(ada)).toMatchObject({
      rated: false,
      result: { kind: 'to-play', warning: undefined },
    });
  });

  test('can be dismissed, which keeps the run; a duel that merely waits cannot', async () => {
    const id = await open('Bbo');
    const run = await play(ada, RUSH_TICKS.low);
    await dismissMutation(ada.store, id);
    expect(await duelOn(ada)).toBeDefined();
    await ada.sync();
    await dismissMutation(ada.store, id);
    expect(await duelOn(ada)).toBeUndefined();
    expect((await ada.view()).bests.rush!.runId).toBe(run.id);
  });
});

test('a link has its code after the sync, and works until its cancelling has synced', async () => {
  await open(null);
  expect(await duelOn(ada)).toMatchObject({ rated: false, opponent: null });
  await ada.sync();
  const code = (await duelOn(ada)).code!;
  expect((await findDuelByCode(ada.store, code))!.id).toBe(duelId);

  await ada.save({ type: 'duel.cancel', duelId });
  expect(await resultOn(ada)).toEqual({ kind: 'cancelling', isConfirmed: false });
  await request(bob.store, 'POST /duel-invites/:code/claim', { code });
  await ada.sync();
  expect((await ada.view()).outbox).toMatchObject([
    { problem: { code: 'not_allowed' }, duel: { opponent: 'Bob', state: 'open' } },
  ]);
});

test('an attempt that misses the deadline is called late, and then a loss with its reason', async () => {
  await deliver();
  await accept();
  await bob.sync();
  await play(bob, RUSH_TICKS.high);
  passDeadline();
  expect(await resultOn(bob)).toEqual({ kind: 'late', isConfirmed: false });
  await fireDeadlines(app.services);
  await sync(bob, ada);
  expect(await duelOn(bob)).toMatchObject({
    own: { score: undefined },
    result: { kind: 'lost', cause: 'too-late' },
  });
  expect(await resultOn(ada)).toMatchObject({ kind: 'won', cause: 'forfeit' });
});

test('a duel that waits offline for weeks is not overdue, since its days have yet to begin', async () => {
  await open();
  await play(ada, RUSH_TICKS.low);
  passDeadline();
  expect(await resultOn(ada)).toEqual({ kind: 'waiting', isConfirmed: false });
  await ada.sync();
  expect(await duelOn(ada)).toMatchObject({ state: 'open', rated: true });
});

test('a second device is warned, and its attempt is set aside if it comes second', async () => {
  await deliver();
  await accept();
  await bob.sync();
  const tablet = await secondDeviceOf('Bob');
  expect([(await resultOn(bob)).warning, (await resultOn(tablet)).warning]).toEqual([
    undefined,
    'begun-elsewhere',
  ]);

  const { score } = await play(tablet, RUSH_TICKS.high);
  await play(bob, RUSH_TICKS.nothing);
  await sync(bob, tablet);
  expect(await duelOn(tablet)).toMatchObject({
    own: { score: 0 },
    setAside: { score },
    result: { kind: 'lost', cause: 'elsewhere' },
  });
});

test('an opponent who deletes their account forfeits, and leaves the record', async () => {
  await deliver();
  await accept();
  await bob.sync();
  await request(ada.store, 'DELETE /me', { body: { password: 'correct horse' } });
  await bob.sync();
  expect(await duelOn(bob)).toMatchObject({
    opponent: '[deleted]',
    result: { kind: 'won', cause: 'account-deleted' },
  });
  expect((await bob.view()).rivalries.size).toBe(0);
});

test("the first release's worker drops an account's duels, and this build then shows them all", async () => {
  const phone = createDevice(app.fetch);
  await request(phone.store, 'POST /auth/login', { body: { username: 'Bob', password: 'correct horse' } });
  const askWorker = startFirstReleaseWorker(phone.store);
  await deliver();
  await accept();
  await play(bob, RUSH_TICKS.high);
  await bob.sync();
  const settledId = duelId;
  [duelId, attemptId] = [randomId(), randomId()];
  await deliver();
  expect(await askWorker({ type: 'sync' })).toMatchObject({ retry: false });
  expect(await listDuels(phone.store, 'received', 5)).toEqual([]);

  await phone.sync();
  const shown = await listDuels(phone.store, 'received', 5);
  expect(new Map(shown.map(({ id, result }) => [id, result.kind]))).toEqual(
    new Map([
      [settledId, 'won'],
      [duelId, 'open'],
    ]),
  );
  const [{ unread, rivalries }, expected] = [await phone.view(), await bob.view()];
  expect({ unread, rivalries }).toEqual({ unread: expected.unread, rivalries: expected.rivalries });
});

describe('after a restore', () => {
  let host: Host;

  beforeEach(async () => {
    host = await startHost(createDice(1), () => Date.now(), 'sqlite');
    [ada, bob] = [createDevice(host.fetch), createDevice(host.fetch)];
    await ada.enter('register', 'Ada');
    await bob.enter('register', 'Bob');
    await host.backUp();
    return () => host.stop();
  });

  test('a live duel is opened again with its attempt, unrated, sealed and once', async () => {
    const { score } = await deliver();
    const tablet = createDevice(host.fetch);
    await tablet.enter('login', 'Ada');
    await tablet.sync();
    await host.rollBack();
    await tablet.enter('login', 'Ada');
    // The tablet hears of the loss first, and its repair is held up until the phone has made its own.
    tablet.network = (path, init) =>
      (init.body as string).includes('duel.open') ? offline() : tablet.direct(path, init);
    await sync(tablet, ada, bob);
    tablet.network = undefined;
    await tablet.sync();

    for (const device of [ada, tablet]) {
      expect(await duelOn(device)).toMatchObject({
        unratedReason: 'asked',
        own: { score },
        result: { kind: 'waiting', isConfirmed: true },
      });
      expect(await device.view()).toMatchObject({ waiting: 0, outbox: [] });
    }
    expect(await duelOn(bob)).toMatchObject({ theirs: { score: undefined }, result: { kind: 'open' } });
  });

  test('a settled duel goes, and takes its place in the record with it', async () => {
    await deliver();
    await play(bob, RUSH_TICKS.high);
    await sync(bob, ada);
    await host.rollBack();
    await ada.sync();
    expect(await duelOn(ada)).toBeUndefined();
    expect(await ada.view()).toMatchObject({
      profile: { rating: 1500 },
      rivalries: new Map(),
      bests: { rush: { runId: attemptId } },
    });
  });
});
