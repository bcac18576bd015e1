import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { MAX_SYNC_MUTATIONS } from '../../../shared/protocol/limits.ts';
import type { SyncReply, SyncRequest } from '../../../shared/protocol/sync.ts';
import { RETRY_OVERSIZED_MS } from '../../../sw/store/batch.ts';
import { dismissMutation, retryMutation, saveMutation } from '../../../sw/store/outbox.ts';
import { randomId } from '../../../sw/store/random-id.ts';
import { createSync } from '../../../sw/store/sync.ts';
import { createTestApp } from '../../support/app.ts';
import { createDevice, fakeRun, openStore, type TestDevice } from '../../support/device.ts';
import { playRun } from '../../support/runs.ts';

const KIB = 1024;
const DONE = { retry: false, notBeforeMs: 0 };

let app: Awaited<ReturnType<typeof createTestApp>>;
let ada: TestDevice;

beforeEach(async () => {
  app = await createTestApp();
  ada = createDevice(app.fetch);
  await ada.enter('register', 'Ada');
  await createDevice(app.fetch).enter('register', 'Bob');
});

afterEach(async () => {
  vi.useRealTimers();
  await app.close();
});

const shortRun = () => playRun({ maxTicks: 300 });

const runsOnServer = async () =>
  (await app.services.database.db.selectFrom('runs').select('id').execute()).map(({ id }) => id).toSorted();

/** Lets `answer` see each request and answer it, with the server's help or without. Returns the requests so far. */
function intercept(answer: (sent: SyncRequest, ask: (sync: SyncRequest) => Promise<SyncReply>) => unknown) {
  const requests: SyncRequest[] = [];
  ada.network = async (path, init) => {
    if (!path.endsWith('/sync')) return ada.direct(path, init);
    const sent = JSON.parse(init.body as string);
    requests.push(sent);
    const ask = async (sync) => (await ada.direct(path, { ...init, body: JSON.stringify(sync) })).json();
    const reply = await answer(sent, ask);
    return reply instanceof Response ? reply : Response.json(reply);
  };
  return requests;
}

const watch = () => intercept((sent, ask) => ask(sent));

describe('the outbox', () => {
  test('goes in order, in batches, and then a sync is one empty request', async () => {
    const ids: string[] = [];
    for (let i = 0; i <= MAX_SYNC_MUTATIONS; i++) ids.push(await ada.record(playRun({ maxTicks: 1 })));
    const requests = watch();
    expect(await ada.sync()).toEqual(DONE);
    await ada.sync();
    expect(requests.map(({ mutations }) => mutations.length)).toEqual([MAX_SYNC_MUTATIONS, 1, 0]);
    expect(requests.flatMap(({ mutations }) => mutations.map(({ id }) => id))).toEqual(ids);
    expect(await ada.view()).toMatchObject({ waiting: 0, connection: 'online' });
  });

  test('holds a mutation once, when both the worker and the page save it', async () => {
    const mutation = { id: randomId(), type: 'run.record', run: shortRun() } as const;
    const owner = await ada.owner();
    await Promise.all(
      [ada.store, openStore(ada.store.name)].map((store) => saveMutation(store, owner, mutation)),
    );
    expect(await ada.view()).toMatchObject({ waiting: 1 });
  });

  test('drains when the server answers one mutation at a time', async () => {
    for (let i = 0; i < 3; i++) await ada.record(shortRun());
    intercept((sent, ask) => ask({ ...sent, mutations: sent.mutations.slice(0, 1) }));
    await ada.sync();
    expect(await runsOnServer()).toHaveLength(3);
  });

  test('keeps what is saved while a sync is in flight, and sends it unprompted', async () => {
    await ada.record(shortRun());
    const requests = intercept(async (sent, ask) => {
      if (requests.length === 1) await ada.record(shortRun());
      return ask(sent);
    });
    await ada.sync();
    expect(requests.map(({ mutations }) => mutations.length)).toEqual([1, 1]);
    expect(await runsOnServer()).toHaveLength(2);
  });
});

describe('a rejected mutation', () => {
  test('is kept with its reason, and holds up nothing', async () => {
    const run = shortRun();
    await ada.record({ ...shortRun(), score: 99_990 });
    await ada.record(run);
    await ada.send(run.id, 'Nobody');
    await ada.send(run.id, 'Bob');
    const requests = watch();
    expect(await ada.sync()).toEqual(DONE);
    await ada.sync();
    expect(requests[1].mutations).toEqual([]);
    expect(await ada.view()).toMatchObject({
      waiting: 0,
      outbox: [{ problem: { code: 'score_mismatch' } }, { problem: { code: 'unknown_player' } }],
    });
    expect(await ada.challenges()).toMatchObject([{ to: 'Bob' }]);
  });

  test('can be sent again or dismissed, while one that waits can be neither', async () => {
    const run = shortRun();
    await ada.record(run);
    await ada.send(run.id, 'Cyd');
    await ada.send(run.id, 'Dee');
    await ada.sync();
    await createDevice(app.fetch).enter('register', 'Cyd');
    const waitingId = await ada.save({ type: 'player.block', username: 'Bob' });

    const [toCyd, toDee] = (await ada.view()).outbox;
    await retryMutation(ada.store, toCyd.mutation.id);
    await dismissMutation(ada.store, toDee.mutation.id);
    await dismissMutation(ada.store, waitingId);
    await ada.sync();
    expect(await ada.view()).toMatchObject({
      outbox: [],
      profile: { blocked: ['Bob'] },
    });
    expect(await ada.challenges()).toMatchObject([{ to: 'Cyd' }]);
  });
});

test('a deferred mutation holds back only what shares a subject with it, across batches too', async () => {
  const [future, plain] = [fakeRun({ rules: 'classic/99' }), shortRun()];
  await ada.record(future);
  for (let i = 0; i < MAX_SYNC_MUTATIONS; i++) await ada.record(playRun({ maxTicks: 1 }));
  const challengeId = await ada.send(future.id, null);
  await ada.save({ type: 'challenge.cancel', challengeId });
  await ada.record(plain);
  await ada.send(plain.id, 'Bob');

  expect(await ada.sync()).toMatchObject({ retry: true });
  const { waiting, outbox, delay } = await ada.view();
  expect([waiting, delay?.reason]).toEqual([3, 'newer_run']);
  expect(outbox.map(({ problem }) => problem)).toEqual([undefined, undefined]);

  const requests = watch();
  await ada.sync();
  expect(requests).toMatchObject([{ mutations: [{ run: future }, {}, {}] }]);
});

test("once the day's allowance is spent, one run asks for the rest, and other changes go past", async () => {
  const error = { code: 'held_back', reason: 'allowance_spent', message: 'Tomorrow.' };
  const requests = intercept(async (sent, ask) => {
    const runs = sent.mutations.filter(({ type }) => type === 'run.record');
    const reply = await ask({ ...sent, mutations: sent.mutations.filter((it) => !runs.includes(it)) });
    return {
      ...reply,
      results: [...runs.map(({ id }) => ({ id, status: 'deferred', error })), ...reply.results],
    };
  });
  for (let i = 0; i < MAX_SYNC_MUTATIONS + 5; i++) await ada.record(playRun({ maxTicks: 1 }));
  await ada.save({ type: 'player.block', username: 'Bob' });
  await ada.sync();
  await ada.sync();
  expect(requests.map(({ mutations }) => mutations.length)).toEqual([MAX_SYNC_MUTATIONS, 1, 1]);
  expect(await ada.view()).toMatchObject({ waiting: MAX_SYNC_MUTATIONS + 5, delay: error });

  ada.network = undefined;
  await ada.sync();
  expect(await ada.view()).toMatchObject({ waiting: 0, delay: undefined });
});

describe('nothing leaves the outbox on', () => {
  const serverError = (status: number, code: string) =>
    Response.json({ error: { code, message: 'No.' } }, { status });
  const page = (status: number) => new Response('<h1>Hello</h1>', { status });

  test.each([
    ['a network error', () => Promise.reject(new TypeError('Failed to fetch')), 'unreachable', true],
    ["a portal's page", () => page(200), 'intercepted', true],
    ['a redirect', () => page(302), 'intercepted', true],
    ["a proxy's 401", () => page(401), 'intercepted', true],
    ["a proxy's 502", () => page(502), 'unreachable', true],
    ['an empty reply', () => new Response(null, { status: 204 }), 'unreachable', true],
    ['a 400', () => serverError(400, 'invalid_request'), 'unreachable', true],
    ['a 401', () => serverError(401, 'unauthenticated'), 'signed-out', false],
    ['a 409', () => serverError(409, 'wrong_account'), 'signed-out', false],
    [
      'results without the rest',
      ({ mutations: [{ id }] }) => ({ results: [{ id, status: 'applied' }] }),
      'unreachable',
      true,
    ],
    ['a reply that answers nothing', (sent, ask) => ask({ ...sent, mutations: [] }), 'unreachable', true],
  ])('%s', async (_, answer, connection, retry) => {
    await ada.record(shortRun());
    intercept(answer);
    expect(await ada.sync()).toMatchObject({ retry });
    expect(await ada.view()).toMatchObject({ waiting: 1, connection, account: { username: 'Ada' } });

    ada.network = undefined;
    await ada.sync();
    expect(await ada.view()).toMatchObject({ waiting: 0, connection: 'online' });
  });

  test('a request that hangs, which times out', async () => {
    await ada.record(shortRun());
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    ada.network = (_, { signal }) =>
      new Promise((_, reject) => {
        signal!.addEventListener('abort', reject);
        vi.advanceTimersByTime(15_000);
      });
    expect(await ada.sync()).toMatchObject({ retry: true });
    expect(await ada.view()).toMatchObject({ waiting: 1, connection: 'unreachable' });
  });

  test.each(['pondered', 'rejected'])('the bare status %s', async (status) => {
    await ada.record(shortRun());
    intercept(async (sent, ask) => ({
      ...(await ask(sent)),
      results: [{ id: sent.mutations[0].id, status }],
    }));
    expect(await ada.sync()).toMatchObject({ retry: true });
    expect(await ada.view()).toMatchObject({ waiting: 1 });
  });
});

test('after a 429, no trigger reaches the server until Retry-After has passed', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const requests = intercept(() => new Response('', { status: 429, headers: { 'Retry-After': '30' } }));
  expect(await ada.sync()).toEqual({ retry: true, notBeforeMs: 30_000 });
  vi.advanceTimersByTime(29_000);
  expect(await ada.sync()).toEqual({ retry: true, notBeforeMs: 1000 });
  expect(requests).toHaveLength(1);
  vi.advanceTimersByTime(1000);
  await ada.sync();
  expect(requests).toHaveLength(2);
});

test('a reply that another tab has overtaken is not applied', async () => {
  const otherTab = createSync(openStore(ada.store.name, ada.direct));
  await ada.save({ type: 'player.block', username: 'Bob' });
  const requests = intercept(async (sent, ask) => {
    if (requests.length > 1) throw new TypeError('Failed to fetch');
    const stale = await ask(sent);
    await ada.save({ type: 'player.unblock', username: 'Bob' });
    await otherTab();
    return stale;
  });
  await ada.sync();
  expect(await ada.view()).toMatchObject({ waiting: 0, profile: { blocked: [] } });
});

describe('behind a proxy with a limit on uploads', () => {
  const limitTo = (bytes: number) =>
    intercept((sent, ask) =>
      JSON.stringify(sent).length > bytes ? new Response('', { status: 413 }) : ask(sent),
    );

  // No pilot lives long enough to fill a run, so an unknown field, which the server ignores, makes the weight.
  async function recordWeighing(bytes: number) {
    const run = shortRun();
    await ada.save({ type: 'run.record', run, ballast: 'x'.repeat(bytes) });
    return run.id;
  }

  test.each([1024, 256])('of %i KiB, 3 MB drains', async (limit) => {
    const ids: string[] = [];
    for (let i = 0; i < 30; i++) ids.push(await recordWeighing(100_000));
    limitTo(limit * KIB);
    expect(await ada.sync()).toEqual(DONE);
    expect(await runsOnServer()).toEqual(ids.toSorted());
  });

  test('a run that cannot fit is kept and explained, the rest go past it, and it is tried again later', async () => {
    const [before, large, after] = [
      await recordWeighing(0),
      await recordWeighing(400 * KIB),
      await recordWeighing(0),
    ];
    await ada.send(large, 'Bob');
    limitTo(256 * KIB);
    await ada.sync();
    expect(await runsOnServer()).toEqual([before, after].toSorted());
    expect(await ada.view()).toMatchObject({
      waiting: 2,
      outbox: [{ problem: { code: 'too_large' } }, { problem: undefined }],
    });

    ada.network = undefined;
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + RETRY_OVERSIZED_MS });
    await ada.sync();
    expect(await ada.view()).toMatchObject({ waiting: 0, outbox: [] });
    expect(await ada.challenges()).toMatchObject([{ runId: large }]);
  });
});

test('fields and kinds from a newer server are ignored', async () => {
  const novelty = { id: randomId(), kind: 'cheered', createdAt: '2026-01-01T00:00:00.000Z', read: false };
  intercept(async (sent, ask) => {
    const reply = await ask(sent);
    return { ...reply, mood: 'sunny', changes: { ...reply.changes, notifications: [novelty], trophies: [] } };
  });
  expect(await ada.sync()).toEqual(DONE);
  expect(await ada.view()).toMatchObject({ unread: 0 });
  expect(await ada.notifications()).toEqual([]);
});
