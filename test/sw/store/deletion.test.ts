import { afterEach, beforeEach, expect, test } from 'vitest';
import { disableAccount } from '../../../server/moderation/accounts.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { clearDeletedNamed, deleteAccount } from '../../../sw/store/deletion.ts';
import { leaveAccount } from '../../../sw/store/login.ts';
import { saveMutation } from '../../../sw/store/outbox.ts';
import { listProgress, saveProgress } from '../../../sw/store/progress.ts';
import { GUEST } from '../../../sw/store/schema.ts';
import { createTestApp, type TestApp } from '../../support/app.ts';
import { createDevice, fakeRun, type TestDevice } from '../../support/device.ts';
import { playRun, randomId } from '../../support/runs.ts';

const PASSWORD = 'correct horse';

let app: TestApp;
let now: number;
let phone: TestDevice;
let tablet: TestDevice;
let id: string;

/** The tablet has a synced run, an unsynced one and an unfinished game. */
beforeEach(async () => {
  now = Date.now();
  app = await createTestApp({ now: () => now });
  [phone, tablet] = [0, 1].map(() => createDevice((path, init) => app.fetch(path, init)));
  ({ id } = await phone.enter('register', 'Ada'));
  await tablet.enter('login', 'Ada');
  await tablet.record(playRun({ maxTicks: 300 }));
  await tablet.sync();
  await tablet.record(playRun({ maxTicks: 300 }));
  await saveProgress(tablet.store, id, { run: fakeRun(), context: {} });
});

afterEach(() => app.close());

async function recordsOf({ store }: TestDevice) {
  const database = await store.database!;
  const names = [...database.objectStoreNames].filter((name) => name !== 'session');
  return (await Promise.all(names.map((name) => database.getAll(name)))).flat();
}

test('nothing is kept of a deleted account on any device, and each says why', async () => {
  await phone.sync();
  await deleteAccount(phone.store, id, PASSWORD);
  await tablet.sync();
  for (const device of [phone, tablet]) {
    expect(await recordsOf(device)).toEqual([]);
    expect(await device.view()).toMatchObject({ account: null, connection: 'online', deletedId: id });
  }
  await tablet.enter('register', 'Bea');
  expect((await tablet.view()).deletedId).toBeUndefined();
});

test.for([
  ['an expired login', async () => void (now += 400 * DAY_MS)],
  ['a disabled account', () => disableAccount(app.services, 'Ada')],
  ['a restore that lost the account, whose name another player then took and deleted', loseAccount],
] as const)('%s clears nothing', async ([, befall]) => {
  const before = await recordsOf(tablet);
  await befall();
  expect(await tablet.sync()).toMatchObject({ retry: false });
  await clearDeletedNamed(tablet.store, 'Ada');
  expect(await recordsOf(tablet)).toEqual(before);
  expect(await tablet.view()).toMatchObject({
    account: { id },
    connection: 'signed-out',
    deletedId: undefined,
  });
});

async function loseAccount() {
  await app.close();
  app = await createTestApp();
  await deleteAccount(phone.store, (await phone.enter('register', 'Ada')).id, PASSWORD);
}

test('a question that gets no answer, or a portal for an answer, is asked again', async () => {
  await deleteAccount(phone.store, id, PASSWORD);
  tablet.network = async (path, init) =>
    path.includes('/accounts/') ? new Response('<h1>Sign on</h1>') : tablet.direct(path, init);
  expect(await tablet.sync()).toMatchObject({ retry: true });
  expect(await tablet.owner()).toBe(id);
  tablet.network = undefined;
  await tablet.sync();
  expect(await recordsOf(tablet)).toEqual([]);
});

test('an account that was signed out of is cleared by name, and whoever plays now is left alone', async () => {
  await leaveAccount(tablet.store);
  const bea = await tablet.enter('register', 'Bea');
  await deleteAccount(phone.store, id, PASSWORD);
  await clearDeletedNamed(tablet.store, 'ADA');
  expect(await recordsOf(tablet)).toEqual([bea]);
  expect(await tablet.view()).toMatchObject({ account: bea, deletedId: undefined });
});

test("a game that is under way goes on as the guest's", async () => {
  await deleteAccount(phone.store, id, PASSWORD);
  await tablet.sync();
  expect(await saveProgress(tablet.store, id, { run: fakeRun(), context: {} })).toBe(GUEST);
  await saveMutation(tablet.store, id, { id: randomId(), type: 'run.record', run: fakeRun() });
  expect([(await tablet.view()).waiting, (await listProgress(tablet.store, GUEST)).length]).toEqual([1, 1]);
});

test('a deletion whose reply was lost succeeds when it is tried again, and a wrong password never does', async () => {
  await expect(deleteAccount(phone.store, id, 'mistyped')).rejects.toMatchObject({ code: 'bad_credentials' });
  phone.network = (path, init) => phone.direct(path, init).then(() => Promise.reject(new TypeError('Lost')));
  await expect(deleteAccount(phone.store, id, PASSWORD)).rejects.toMatchObject({ code: 'unreachable' });
  phone.network = undefined;
  await deleteAccount(phone.store, id, PASSWORD);
  expect(await recordsOf(phone)).toEqual([]);
});
