// Syncs that a network, a proxy or a server in trouble gets in the way of.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { RETRY_OVERSIZED_MS } from '../../../sw/store/batch.ts';
import type { TestDevice } from '../../support/device.ts';
import { DONE, shortRun, useWiretap } from '../../support/wiretap.ts';

const KIB = 1024;

let ada: TestDevice;
const { runsOnServer, intercept } = useWiretap((device) => (ada = device));

afterEach(() => vi.useRealTimers());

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
