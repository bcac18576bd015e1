// This build's store beside the first release's real worker, on one database.
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { MAX_SYNC_MUTATIONS } from '../../../shared/protocol/limits.ts';
import { request } from '../../../sw/store/api.ts';
import { randomId } from '../../../sw/store/random-id.ts';
import { listRuns } from '../../../sw/store/runs.ts';
import { createTestApp } from '../../support/app.ts';
import { createDevice, type Fetch, fakeRun, type TestDevice } from '../../support/device.ts';
import { startFirstReleaseWorker } from '../../support/first-release-worker.ts';
import { playRun } from '../../support/runs.ts';

let app: Awaited<ReturnType<typeof createTestApp>>;
let bob: TestDevice;
/** Ada's, which only the first release has touched when a test begins. */
let phone: TestDevice;
let owner: string;
let askWorker: (message: object) => Promise<unknown>;
/** Comes between that worker and the server. */
let rewrite: (changes: Record<string, unknown[]>) => object;

const saveInWorker = (fields: object) =>
  askWorker({ type: 'save', owner, mutation: { id: randomId(), ...fields } });

beforeEach(async () => {
  app = await createTestApp({ options: { pageSize: 3 } });
  [bob, phone] = [createDevice(app.fetch), createDevice(app.fetch)];
  await bob.enter('register', 'Bob');
  const body = { username: 'Ada', password: 'correct horse' };
  owner = (await request(phone.store, 'POST /auth/register', { body })).user.id;

  rewrite = (changes) => changes;
  const fetch: Fetch = async (path, init) => {
    const reply = await (await phone.direct(path, init)).json();
    return Response.json({ ...reply, changes: reply.changes && rewrite(reply.changes) });
  };
  askWorker = startFirstReleaseWorker({ name: phone.store.name, fetch });
  await askWorker({ type: 'sync' });
});

afterEach(() => app.close());

async function challengeAda() {
  const run = playRun({ maxTicks: 200 });
  await bob.record(run);
  const id = await bob.send(run.id, 'Ada');
  await bob.sync();
  return id;
}

async function versionOnDisk() {
  const database = await openDB(phone.store.name);
  database.close();
  return database.version;
}

test('a full outbox of the first version is sent whole after the upgrade, by either build', async () => {
  const runs = Array.from({ length: 2 * MAX_SYNC_MUTATIONS }, () => playRun({ maxTicks: 110 }));
  for (const run of runs) await saveInWorker({ type: 'run.record', run });
  await saveInWorker({ type: 'challenge.send', challengeId: randomId(), runId: runs[0].id, to: 'Bob' });
  await saveInWorker({ type: 'player.block', username: 'Bob' });
  expect(await versionOnDisk()).toBe(1);

  expect(await phone.view()).toMatchObject({ waiting: runs.length + 2, profile: { blocked: ['Bob'] } });
  expect(await versionOnDisk()).toBe(2);
  expect(await saveInWorker({ type: 'run.record', run: playRun() })).toBe('saved');
  await Promise.all([phone.sync(), askWorker({ type: 'sync' })]);
  await phone.sync();

  expect(await phone.view()).toMatchObject({ waiting: 0, outbox: [] });
  expect(await phone.challenges()).toMatchObject([{ to: 'Bob', result: { isConfirmed: true } }]);
  const stored = await app.services.database.db.selectFrom('runs').select('id').execute();
  expect(stored).toHaveLength(runs.length + 1);
});

test('what that worker drops while its cursor moves on is fetched, before the upgrade and after', async () => {
  // Challenges stand in for a kind that it does not know.
  rewrite = (changes) => ({ ...changes, challenges: [] });
  const ids: string[] = [];
  for (let round = 0; round < 2; round++) {
    for (let i = 0; i < 3; i++) ids.push(await challengeAda());
    await askWorker({ type: 'sync' });
    expect(await phone.challenges()).toHaveLength(ids.length - 3);
    expect(await phone.view()).toMatchObject({ unread: ids.length });

    const cursors: unknown[] = [];
    phone.network = (path, init) => {
      cursors.push(JSON.parse(init.body as string).cursor);
      return phone.direct(path, init);
    };
    await phone.sync();
    expect((await phone.challenges()).map(({ id }) => id).toSorted()).toEqual(ids.toSorted());
    // Only the first reading starts from the beginning, and then a sync is one request again.
    expect(cursors.includes(null)).toBe(round === 0);
    cursors.length = 0;
    await phone.sync();
    expect(cursors).toHaveLength(1);
  }
});

test('a run of unknown rules, which that worker takes for Classic, is no best', async () => {
  const honest = playRun();
  await saveInWorker({ type: 'run.record', run: honest });
  const novelty = { ...fakeRun({ rules: 'hunter/2', score: 99_990 }), playedAt: new Date().toISOString() };
  rewrite = (changes) => ({ ...changes, runs: [...changes.runs, novelty] });
  for (let round = 0; round < 2; round++) {
    await askWorker({ type: 'sync' });
    expect((await phone.view()).bests).toEqual({ classic: { score: honest.score, runId: honest.id } });
    await phone.sync();
  }
});

test.each(['this build', 'that worker'])(
  'an attempt that lost the race is kept, and not staked, when %s sends it',
  async (sender) => {
    const challengeId = await challengeAda();
    const tablet = createDevice(app.fetch);
    await tablet.enter('login', 'Ada');
    await tablet.sync();
    await askWorker({ type: 'sync' });
    const { attemptId: id } = await tablet.challenge(challengeId);
    const [high, low] = [500, 120].map((maxTicks) => playRun({ id, maxTicks }));
    await saveInWorker({ type: 'run.record', run: high });
    await saveInWorker({ type: 'challenge.send', challengeId: randomId(), runId: id, to: null });
    await tablet.record(low);
    await tablet.sync();

    if (sender === 'that worker') await askWorker({ type: 'sync' });
    await phone.sync();
    const runs = await listRuns(phone.store, owner, 10);
    expect(runs.filter(({ standing }) => standing === 'set-aside')).toMatchObject([{ run: high }]);
    expect(await phone.view()).toMatchObject({ bests: { classic: { score: low.score } } });
    expect(await phone.challenges()).toMatchObject([{ id: challengeId }]);
  },
);
