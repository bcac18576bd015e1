// The API behind a real socket, in this process.
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../../server/app.ts';
import { listen } from '../../../server/http/listener.ts';
import { MAX_SYNC_BYTES } from '../../../shared/protocol/limits.ts';
import { type ApiPlayer, recording, walk } from '../../support/api-player.ts';
import type { TestAppSettings } from '../../support/app.ts';
import { believeRuns, hugeRun, openRequest } from '../../support/floods.ts';
import { createFriends } from '../../support/world.ts';

async function serve(settings: TestAppSettings = {}, silenceMs?: number) {
  const friends = await createFriends('sqlite', {
    replay: believeRuns,
    options: { trustProxy: true },
    ...settings,
  });
  const { services } = friends.world;
  const listener = await listen(
    createApp(services).fetch,
    { host: '127.0.0.1', port: 0 },
    services.log,
    silenceMs,
  );
  onTestFinished(() => listener.close());

  const open = (line: string, headers: Record<string, string | number>, body?: string) => {
    const request = openRequest(Number(new URL(listener.url).port), line, headers, body);
    onTestFinished(() => void request.socket.destroy());
    return request;
  };
  const post = ({ cookie }: ApiPlayer, body: string, headers = {}) =>
    open('POST /api/v1/sync', { cookie, 'content-length': body.length, ...headers }, body);
  return {
    ...friends,
    open,
    post,
    /** Declares the longest body, and never sends it. */
    stall: (player: ApiPlayer, headers = {}) =>
      post(player, '{', { 'content-length': MAX_SYNC_BYTES, ...headers }),
    statusOfSync: (player: ApiPlayer, bytes: number, headers = {}) =>
      post(player, JSON.stringify({ userId: player.id }).padEnd(bytes), headers).status(),
  };
}

test("uploads that stall take up their player's share and no more, until they end", async () => {
  const { ann, bob, stall, statusOfSync } = await serve();
  const stalled = Array.from({ length: 5 }, () => stall(ann));
  expect(await Promise.race(stalled.map(({ status }) => status()))).toBe(429);
  expect(await statusOfSync(ann, 20_000)).toBe(429);
  expect(await statusOfSync(ann, 16_000)).toBe(200);
  expect(await statusOfSync(bob, MAX_SYNC_BYTES)).toBe(200);

  for (const { socket } of stalled) socket.destroy();
  await expect.poll(() => statusOfSync(ann, MAX_SYNC_BYTES)).toBe(200);
});

test('many accounts share the room of their address, and many addresses that of the process', async () => {
  const { world, bob, stall, statusOfSync } = await serve();
  const from = (host: number) => ({ 'x-forwarded-for': `192.0.2.${host}` });
  async function fill(host: number, players: number) {
    for (let index = 0; index < players; index++) {
      const player = await world.register(`flood${host}_${index}`);
      for (let count = 0; count < 4; count++) stall(player, from(host));
    }
  }
  const bobFrom = (host: number) => statusOfSync(bob, 20_000, from(host));

  await fill(1, 6);
  await expect.poll(() => bobFrom(1)).toBe(429);
  expect(await bobFrom(9)).toBe(200);
  await fill(2, 6);
  await fill(3, 4);
  await expect.poll(() => bobFrom(9)).toBe(429);
  expect(await statusOfSync(bob, 100, from(1))).toBe(200);
});

test('a body counts for as long as it is worked on, even once its sender has gone', async () => {
  const waiting: (() => void)[] = [];
  const { ann, post, statusOfSync } = await serve({
    replay: (run) => new Promise<void>((resolve) => waiting.push(resolve)).then(() => believeRuns(run)),
  });
  const body = () =>
    JSON.stringify({ userId: ann.id, mutations: [recording(walk())] }).padEnd(MAX_SYNC_BYTES);
  for (let sent = 0; sent < 4; sent++) await once(post(ann, body()).socket.end().resume(), 'close');
  expect(await statusOfSync(ann, 20_000)).toBe(429);

  await expect.poll(() => (waiting.pop()?.(), statusOfSync(ann, MAX_SYNC_BYTES))).toBe(200);
  await expect.poll(async () => (waiting.pop()?.(), await ann.sync(), ann.mirror.runs.size)).toBe(4);
});

test('exports that are never read count too, and a silent connection is dropped', async () => {
  const { ann, open, stall, statusOfSync } = await serve({}, 2000);
  // More than the system's buffers take.
  for (let sent = 0; sent < 12; sent++) await ann.sync(recording(hugeRun()), recording(hugeRun()));
  const startExport = () => open('GET /api/v1/me/export', { cookie: ann.cookie });
  await Promise.all([startExport(), startExport()].map(({ socket }) => once(socket, 'readable')));
  // The second asks for little, but its reply would be large.
  expect(await Promise.all([startExport().status(), statusOfSync(ann, 100)])).toEqual([429, 429]);

  await expect.poll(() => statusOfSync(ann, MAX_SYNC_BYTES), { timeout: 20_000, interval: 200 }).toBe(200);
  expect(await stall(ann).status()).toBe(0);
});

test('requests that are sent ahead on one connection are served one by one, up to a limit', async () => {
  const { ann, open } = await serve();
  const run = hugeRun();
  await ann.sync(recording(run));
  const line = `GET /api/v1/runs/${run.id}`;
  const more = (count: number) => `${line} HTTP/1.1\r\nhost: localhost\r\n\r\n`.repeat(count);
  const last = 'GET /api/v1/auth/session HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n';

  const replies = await text(open(line, {}, more(19) + last).socket);
  expect(replies.match(/HTTP\/1.1 \d+/g)).toEqual(Array(21).fill('HTTP/1.1 200'));
  expect(await open(line, {}, more(200)).status()).toBe(0);
});

test('an export that is asked for and not sent holds no room', async () => {
  const { ann, open } = await serve();
  for (let asked = 0; asked < 5; asked++) {
    expect(await open('HEAD /api/v1/me/export', { cookie: ann.cookie }).status()).toBe(200);
  }
});

const TOO_LONG = ' '.repeat(2 * MAX_SYNC_BYTES);
test.each([
  { headers: { 'content-length': TOO_LONG.length + 1 }, start: TOO_LONG, end: ' ' },
  { headers: { 'transfer-encoding': 'chunked' }, start: `200000\r\n${TOO_LONG}\r\n`, end: '0\r\n\r\n' },
])('after a 413 the connection takes its next request, however slow the body ($headers)', async (upload) => {
  const { ann, open } = await serve();
  const { socket, status } = open(
    'POST /api/v1/sync',
    { cookie: ann.cookie, ...upload.headers },
    upload.start,
  );
  expect(await status()).toBe(413);
  await sleep(700);
  socket.write(`${upload.end}GET /api/v1/auth/session HTTP/1.1\r\nhost: localhost\r\n\r\n`);
  expect([socket.destroyed, await status()]).toEqual([false, 200]);
});
