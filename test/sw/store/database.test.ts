import { forceCloseDatabase } from 'fake-indexeddb';
import { openDB, unwrap } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { freeze, write } from '../../../sw/store/database.ts';
import { saveMutation } from '../../../sw/store/outbox.ts';
import { listProgress, saveProgress } from '../../../sw/store/progress.ts';
import { randomId } from '../../../sw/store/random-id.ts';
import { getRun, listRuns } from '../../../sw/store/runs.ts';
import { DATABASE_VERSION, GUEST } from '../../../sw/store/schema.ts';
import { readView } from '../../../sw/store/view.ts';
import { allChallenges, fakeRun, openStore } from '../../support/device.ts';
import firstVersion from './database-version-1.json';

afterEach(() => vi.restoreAllMocks());

const record = (store, run = fakeRun()) =>
  saveMutation(store, GUEST, { id: randomId(), type: 'run.record', run });

test('a connection that the browser has dropped is opened again', async () => {
  const store = openStore();
  await record(store);
  forceCloseDatabase(unwrap(await store.database!) as never);
  await record(store);
  expect(await listRuns(store, GUEST, 10)).toHaveLength(2);
});

test('a frozen page lets go of its transaction, and finishes it once thawed', async () => {
  const frozen = openStore();
  const otherTab = openStore(frozen.name);
  let thaw: (() => void) | undefined;
  const writing = write(frozen, async (tx) => {
    await tx.objectStore('runs').put({ owner: GUEST, run: fakeRun(), playedAt: '2026-01-01T00:00:00.000Z' });
    if (!thaw) freeze(frozen, new Promise<void>((resolve) => (thaw = resolve)));
  });
  await expect.poll(() => thaw).toBeDefined();

  await record(otherTab);
  expect(await listRuns(otherTab, GUEST, 10)).toHaveLength(1);
  thaw!();
  await writing;
  expect(await listRuns(otherTab, GUEST, 10)).toHaveLength(2);
});

test('a transaction whose code throws leaves nothing behind, and announces nothing', async () => {
  const store = { ...openStore(), announce: vi.fn<() => void>() };
  const failing = write(store, async (tx) => {
    await tx.objectStore('runs').put({ owner: GUEST, run: fakeRun(), playedAt: '2026-01-01T00:00:00.000Z' });
    throw new Error('A bug');
  });
  await expect(failing).rejects.toThrow('A bug');
  expect(await listRuns(store, GUEST, 10)).toEqual([]);
  expect(store.announce).not.toHaveBeenCalled();
});

test('a run that cannot be saved keeps its progress', async () => {
  const store = openStore();
  const run = fakeRun();
  await saveProgress(store, 'ada', { run, context: {} });
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, ...args) {
    if (this.name === 'outbox') throw new DOMException('The disk is full.', 'QuotaExceededError');
    return put.apply(this, args);
  });

  await expect(saveMutation(store, 'ada', { id: randomId(), type: 'run.record', run })).rejects.toThrow(
    'full',
  );
  expect(await listProgress(store, 'ada')).toEqual([{ run, context: {} }]);
  expect(await listRuns(store, 'ada', 10)).toEqual([]);
});

test('an open tab never blocks the upgrade of a newer build, and keeps saving after it', async () => {
  const store = openStore();
  await record(store);
  const blocked = vi.fn<() => void>();
  await openDB(store.name, DATABASE_VERSION + 1, {
    blocked,
    upgrade: (db) => db.createObjectStore('novelty'),
  });
  await record(store);
  expect(blocked).not.toHaveBeenCalled();
  expect(await listRuns(store, GUEST, 10)).toHaveLength(2);
});

// The file is what the first release wrote. It must never be changed to make this pass.
test('a database of the first version opens with all that it held', async () => {
  const store = openStore();
  const database = await openDB(store.name, 1, {
    upgrade(db) {
      for (const { name, keyPath, indexes, records } of firstVersion) {
        const objects = db.createObjectStore(name, { keyPath });
        for (const index of indexes) objects.createIndex(index.name, index.keyPath, { unique: index.unique });
        for (const value of records) void objects.put(value, keyPath ? undefined : 'current');
      }
    },
  });
  database.close();

  const view = await readView(store);
  expect(view).toMatchObject({
    account: { username: 'Ada' },
    waiting: 2,
    outbox: [{ problem: { code: 'unknown_player' } }, { mutation: { to: 'Bob' } }],
    unread: 1,
    strayRuns: 1,
    dailyDates: ['2026-12-24'],
  });
  const challenges = await allChallenges(store);
  expect(challenges).toMatchObject([
    { to: 'Bob', pending: true },
    { from: 'Bob', state: 'open' },
  ]);
  const owner = view.account!.id;
  expect(await listRuns(store, owner, 10)).toMatchObject([{ standing: 'unsynced' }, { standing: 'synced' }]);
  expect(await listProgress(store, owner)).toMatchObject([{ run: { id: challenges[1].attemptId } }]);
  expect(await getRun(store, owner, challenges[1].runId)).toMatchObject({
    score: challenges[1].stake,
  });
});
