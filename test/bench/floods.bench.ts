// One abusive player against the built server, on loopback: what a bystander waits, and what the server holds.
// `npm run bench -- floods postgres` does it on PostgreSQL. A number sets how many challenges are piled up.
import { readFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { insertPlayer } from '../../server/accounts/accounts.ts';
import { hashPassword } from '../../server/accounts/passwords.ts';
import { databaseFile } from '../../server/backups/data-folder.ts';
import { type Services, transact } from '../../server/core/services.ts';
import { findErrands } from '../../server/errands/errands.ts';
import { LOGIN_COOKIE } from '../../server/http/cookie.ts';
import { startLogin } from '../../server/logins/logins.ts';
import { MAX_SYNC_BYTES } from '../../shared/protocol/limits.ts';
import { createTestApp, type TestApp } from '../support/app.ts';
import { believeRuns, hugeRun, openRequest, pileUp } from '../support/floods.ts';
import { createPostgresDatabase } from '../support/postgres.ts';
import { callApi, PASSWORD } from '../support/remote-player.ts';
import { randomId } from '../support/runs.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { waitFor } from '../support/wait-for.ts';
import { type Account, drive, syncingDevice } from './load.ts';
import type { Benchmark, Figure } from './report.ts';

const MAX_WAIT_MS = 100;
const MAX_MEMORY_MB = 250;
const HUGE_RUNS = 200;
const SETTLE_MS = 1500;

type Player = Account & { username: string };

const benchmark: Benchmark = async (report, args) => {
  const pile = Number(args.find((arg) => /^\d+$/.test(arg)) ?? 30_000);
  const data = temporaryFolder();
  const url = args.includes('postgres') ? await createPostgresDatabase() : undefined;
  // The same database, for setting the scene and for looking behind it.
  const app = await createTestApp({ location: url ?? databaseFile(data), replay: believeRuns });
  const { services } = app;
  const [hoarder, pest, victim, leaver, left, bystander, ...crowd] = await createPlayers(services, 506);

  const uploads = await uploadInALoop(app, hoarder, url ? undefined : databaseFile(data));
  report(uploads);
  await pileUp(services, pest, victim, pile);
  await pileUp(services, leaver, left, pile);

  async function measure(work: (server: TestServer) => Promise<Figure[]>): Promise<void> {
    const env = { NODE_OPTIONS: '--max-old-space-size=256' };
    const server = await startServer({ data, env, args: url ? ['--database-url', url] : [] });
    (await work(server).finally(server.kill)).forEach(report);
  }
  const post = (server: TestServer, { cookie }: Player, body: string, length = body.length) =>
    openRequest(server.port, 'POST /api/v1/sync', { cookie, 'content-length': length }, body);
  const times = <Item>(count: number, make: (index: number) => Item) =>
    Array.from({ length: count }, (_, index) => make(index));
  const almostAll = ' '.repeat(MAX_SYNC_BYTES - 1);

  await measure(async (server) => {
    const call = (player: Player, method: string, path: string, body: object) =>
      callApi(server.url, method, path, body, { cookie: player.cookie });
    const mutations = [{ id: randomId(), type: 'player.block', username: pest.username }];
    const during = (name: string, request: () => Promise<Response>) =>
      longestWait(`${name} ${pile} open challenges`, server, services, bystander, request);
    return [
      await during('Blocking the sender of', () =>
        call(victim, 'POST', '/sync', { userId: victim.id, mutations }),
      ),
      await during('Deleting the sender of', () => call(leaver, 'DELETE', '/me', { password: PASSWORD })),
    ];
  });
  await measure(async (server) => {
    const padding = `[${'{},'.repeat(349_000)}{}]`;
    const body = () =>
      `{"userId":"${bystander.id}","mutations":[{"id":"${randomId()}","type":"player.unblock","username":"${pest.username}","padding":${padding}}]}`;
    const statuses = await Promise.all(times(40, () => post(server, bystander, body()).status()));
    const refused = statuses.filter((status) => status === 429).length;
    const figures = [
      await memory(`40 syncs of 1 MiB of {} from one login, of which ${refused} got 429`, server),
    ];
    times(20, () => openRequest(server.port, 'GET /api/v1/me/export', { cookie: hoarder.cookie }));
    return [...figures, await memory('Then 20 exports of 32 MB that are never read', server)];
  });
  await measure(async (server) => {
    times(500, (index) => post(server, crowd[index], almostAll, MAX_SYNC_BYTES));
    return [await memory('500 syncs from 500 players that stop a byte short', server)];
  });
  await measure(async (server) => {
    times(500, () => post(server, hoarder, JSON.stringify({ userId: hoarder.id })));
    return [await memory('500 syncs whose replies of 1 MB are never read', server)];
  });
  await measure(async (server) => {
    const body = JSON.stringify({ userId: hoarder.id });
    const headers = { cookie: hoarder.cookie, 'accept-encoding': 'br' };
    times(500, () =>
      openRequest(server.port, 'POST /api/v1/sync', { ...headers, 'content-length': body.length }, body),
    );
    const figures = [await memory('The same, compressed', server)];
    times(20, () => openRequest(server.port, 'GET /api/v1/me/export', headers));
    return [...figures, await memory('Then 20 compressed exports', server)];
  });
  await app.close();
};
export default benchmark;

async function createPlayers(services: Services, count: number): Promise<Player[]> {
  const passwordHash = await hashPassword(services, PASSWORD);
  return transact(services, async (write) => {
    const players = [];
    for (let index = 0; index < count; index++) {
      const user = await insertPlayer(write, `player${index}`, passwordHash);
      players.push({ ...user, cookie: `${LOGIN_COOKIE}=${await startLogin(write, user.id)}` });
    }
    return players;
  });
}

/** In this process, which believes the runs: finding so many real ones of that size would take hours. */
async function uploadInALoop(app: TestApp, { id, cookie }: Player, file?: string): Promise<Figure> {
  const statuses: string[] = [];
  let cursor = null;
  for (let sent = 0; sent < HUGE_RUNS; sent++) {
    const mutations = [{ id: randomId(), type: 'run.record', run: hugeRun() }];
    const headers = { cookie, 'content-type': 'application/json' };
    const body: string = JSON.stringify({ userId: id, cursor, mutations });
    const reply = await (await app.fetch('/api/v1/sync', { method: 'POST', headers, body })).json();
    statuses.push(reply.results[0].status);
    cursor = reply.cursor;
  }
  const count = (wanted: string) => statuses.filter((status) => status === wanted).length;
  const disk = file ? `, in a file of ${Math.round(statSync(file).size / 1e6)} MB` : '';
  return {
    name: `${HUGE_RUNS} runs of 500 KB from one player`,
    measured: `${count('applied')} stored${disk}; ${count('deferred')} delayed`,
    target: { text: 'delayed, never rejected', met: count('deferred') > 0 && count('rejected') === 0 },
  };
}

/** The bystander makes one write after another, until the request and all that it began are done. */
async function longestWait(
  name: string,
  { port }: TestServer,
  { database }: Services,
  bystander: Player,
  request: () => Promise<Response>,
): Promise<Figure> {
  const start = performance.now();
  let isDone = false;
  const device = syncingDevice(bystander);
  const write = () => [{ id: randomId(), type: 'notification.read', notificationIds: [] }];
  async function stand(): Promise<number> {
    let longestMs = 0;
    while (!isDone) {
      const once = [write()];
      const { latenciesMs } = await drive(port, [device(() => once.pop())], 60);
      longestMs = Math.max(longestMs, ...latenciesMs);
      await sleep(25);
    }
    return longestMs;
  }
  const standing = stand();
  const response = await request();
  const reply = await response.text();
  if (!response.ok) throw new Error(reply);
  while ((await findErrands(database.db)).length > 0) await sleep(100);
  isDone = true;
  const seconds = (performance.now() - start) / 1000;

  const longestMs = await standing;
  return {
    name: `${name}, a bystander's longest wait`,
    measured: `${Math.round(longestMs)} ms; done in ${seconds.toFixed(1)} s, with a reply of ${Math.round(reply.length / 1000)} KB`,
    target: { text: `under ${MAX_WAIT_MS} ms`, met: longestMs < MAX_WAIT_MS },
  };
}

/** The most that the server has ever had resident, by Linux's count, once that has stopped growing. */
async function memory(name: string, server: TestServer): Promise<Figure> {
  const peakMb = () =>
    Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid()}/status`, 'utf8'))![1]) / 1000;
  for (let before = 0; peakMb() > before + 1; await sleep(SETTLE_MS)) before = peakMb();
  await waitFor('the server to answer', async () => (await fetch(`${server.url}/healthz`)).ok);
  return {
    name: `${name}, peak memory`,
    measured: `${Math.round(peakMb())} MB`,
    target: { text: `under ${MAX_MEMORY_MB} MB`, met: peakMb() < MAX_MEMORY_MB },
  };
}
