import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { adoptStrayRuns } from '../../../sw/store/accounts.ts';
import { listProgress, saveProgress } from '../../../sw/store/progress.ts';
import { listRuns } from '../../../sw/store/runs.ts';
import { GUEST } from '../../../sw/store/schema.ts';
import { leaveAccount } from '../../../sw/store/login.ts';
import { createTestApp } from '../../support/app.ts';
import { createDevice, fakeRun, type TestDevice } from '../../support/device.ts';
import { playRun } from '../../support/runs.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';

let location: string;
let app: Awaited<ReturnType<typeof createTestApp>>;
let phone: TestDevice;

/** Its pages are small, so that catching up takes several replies. */
const serve = async () => (app = await createTestApp({ location, options: { pageSize: 2 } }));
const newDevice = () => createDevice((path, init) => app.fetch(path, init));
const shortRun = () => playRun({ maxTicks: 300 });

beforeEach(async () => {
  location = join(temporaryFolder(), 'chompduel.db');
  await serve();
  phone = newDevice();
});

afterEach(() => app.close());

async function copyDatabase(from: string, to: string) {
  await app.close();
  copyFileSync(from, to);
  await serve();
}
const backUp = () => copyDatabase(location, `${location}.copy`);
const rollBack = () => copyDatabase(`${location}.copy`, location);

async function runsOnServer(username: string) {
  const rows = await app.services.database.db
    .selectFrom('runs')
    .innerJoin('players', 'players.id', 'player_id')
    .where('username', '=', username)
    .select('runs.id')
    .execute();
  return new Set(rows.map(({ id }) => id));
}

describe('accounts', () => {
  test("a guest's runs and unfinished game move only on confirmation", async () => {
    const run = shortRun();
    await phone.record(run);
    await saveProgress(phone.store, GUEST, { run: fakeRun(), context: {} });
    expect(await phone.view()).toMatchObject({ account: null, waiting: 1 });
    const ada = await phone.enter('register', 'Ada');
    await phone.sync();
    expect(await phone.view()).toMatchObject({ strayRuns: 2 });
    expect(await runsOnServer('Ada')).toEqual(new Set());

    await adoptStrayRuns(phone.store, ada);
    await phone.sync();
    expect(await phone.view()).toMatchObject({ strayRuns: 0, bests: { classic: { runId: run.id } } });
    expect(await runsOnServer('Ada')).toEqual(new Set([run.id]));
    expect(await listProgress(phone.store, ada.id)).toHaveLength(1);
    expect(await listRuns(phone.store, GUEST, 10)).toEqual([]);
  });

  test("a guest's run that is staked after signing in is sent, and the others stay", async () => {
    await newDevice().enter('register', 'Bob');
    const [staked, other] = [playRun({ maxTicks: 400 }), shortRun()];
    for (const run of [staked, other]) await phone.record(run);
    await phone.enter('register', 'Ada');
    await phone.send(staked.id, 'Bob');
    await phone.sync();
    expect(await phone.view()).toMatchObject({ outbox: [], strayRuns: 1 });
    expect(await phone.challenges()).toMatchObject([{ to: 'Bob', stake: staked.score }]);

    await leaveAccount(phone.store);
    expect(await phone.view()).toMatchObject({ waiting: 1, bests: { classic: { runId: other.id } } });
  });

  test('what is unsynced at sign-out waits for that account, and goes to no other', async () => {
    const run = shortRun();
    await phone.enter('register', 'Ada');
    await phone.record(run);
    await leaveAccount(phone.store);
    await phone.enter('register', 'Bob');
    await phone.sync();
    expect(await phone.view()).toMatchObject({ waiting: 0, strayRuns: 0 });
    expect(await runsOnServer('Bob')).toEqual(new Set());

    await phone.enter('login', 'Ada');
    await phone.sync();
    expect(await runsOnServer('Ada')).toEqual(new Set([run.id]));
  });

  test('a sign-out made offline ends the login when the network returns', async () => {
    await phone.enter('register', 'Ada');
    phone.network = () => Promise.reject(new TypeError('Failed to fetch'));
    await leaveAccount(phone.store);
    expect(await phone.sync()).toMatchObject({ retry: true });

    phone.network = undefined;
    await phone.sync();
    await phone.sync();
    expect(await phone.view()).toMatchObject({ account: null });
    expect(await app.services.database.db.selectFrom('logins').selectAll().execute()).toEqual([]);
  });

  test('a device that has the cookie and no storage finds its account and its runs', async () => {
    await phone.enter('register', 'Ada');
    for (let i = 0; i < 5; i++) await phone.record(shortRun());
    await phone.sync();

    const installed = newDevice();
    installed.network = phone.direct;
    await installed.sync();
    expect(await listRuns(installed.store, await installed.owner(), 10)).toHaveLength(5);
  });
});

describe('after the server is rolled back', () => {
  test('lost runs go ahead of the challenges that wait for them, and lost challenges disappear', async () => {
    await newDevice().enter('register', 'Bob');
    await phone.enter('register', 'Ada');
    const runs = Array.from({ length: 7 }, shortRun);
    for (const run of runs.slice(0, 5)) await phone.record(run);
    await phone.sync();
    await backUp();
    for (const run of runs.slice(5)) await phone.record(run);
    await phone.send(runs[5].id, 'Bob');
    await phone.sync();

    await rollBack();
    await phone.send(runs[6].id, 'Bob');
    await phone.sync();
    expect(await runsOnServer('Ada')).toEqual(new Set(runs.map(({ id }) => id)));
    expect(await phone.view()).toMatchObject({ waiting: 0, outbox: [] });
    expect(await phone.challenges()).toMatchObject([{ runId: runs[6].id }]);
  });

  test('the runs of a lost account move to its name, once that is registered again', async () => {
    await backUp();
    await phone.enter('register', 'Ada');
    const [synced, unsynced] = [shortRun(), shortRun()];
    await phone.record(synced);
    await phone.sync();
    await phone.record(unsynced);

    await rollBack();
    await phone.sync();
    expect(await phone.view()).toMatchObject({ connection: 'signed-out', waiting: 1 });
    const reborn = await phone.enter('register', 'ADA');
    expect(await phone.view()).toMatchObject({ strayRuns: 2 });
    await adoptStrayRuns(phone.store, reborn);
    await phone.sync();
    expect(await runsOnServer('ADA')).toEqual(new Set([synced.id, unsynced.id]));
  });
});
