// The built server on SQLite, with its default settings, beside a bare Hono route.
import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { insertPlayer } from '../../server/accounts/accounts.ts';
import { LOGIN_COOKIE } from '../../server/http/cookie.ts';
import { startLogin } from '../../server/logins/logins.ts';
import { hashPassword } from '../../server/accounts/passwords.ts';
import { DEFAULT_OPTIONS, transact } from '../../server/core/services.ts';
import { MAX_RUN_TICKS, type Run } from '../../shared/maze-game/run.ts';
import { createTestApp } from '../support/app.ts';
import { longRun } from '../support/long-run.ts';
import { startServer } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { type Account, type Client, CONNECTIONS, drive, httpRequest, syncingDevice } from './load.ts';
import { type Benchmark, type Figure, median, percentile } from './report.ts';

const PLAYERS = 1000;
const PASSWORD = 'correct horse';
const ROUNDS = 3;
const SECONDS = 2;
const MINUTE_TICKS = 3600;
const RUNS_PER_ROUND = 40 * CONNECTIONS;
const SIGN_INS = 50;
const MAX_P99_MS = 50;

type Device = ReturnType<typeof syncingDevice>;

const newId = () => randomUUID().replaceAll('-', '');
const nameOf = (index: number) => `player${index}`;
const recording = (run: Run) => ({ id: newId(), type: 'run.record', run });
const sending = (runId: string, to: string) => ({
  id: newId(),
  type: 'challenge.send',
  challengeId: newId(),
  runId,
  to,
});

const benchmark: Benchmark = async (report) => {
  const data = temporaryFolder();
  const accounts = await createAccounts(join(data, 'chompduel.db'));
  const devices = accounts.slice(0, CONNECTIONS).map(syncingDevice);
  const server = await startServer({ data });
  const bare = fork(join(import.meta.dirname, 'bare-server.ts'));
  try {
    const [barePort] = await once(bare, 'message');
    (await measureRates(server.port, barePort, devices, accounts[0])).forEach(report);
    (await measureDelays(server.port, devices, accounts.at(-1)!)).forEach(report);
  } finally {
    bare.kill();
    await server.stop();
  }
};
export default benchmark;

async function createAccounts(location: string): Promise<Account[]> {
  const { services, close } = await createTestApp({ location, options: DEFAULT_OPTIONS });
  const passwordHash = await hashPassword(services, PASSWORD);
  const accounts = await transact(services, async (write) => {
    const made = [];
    for (let index = 0; index < PLAYERS; index++) {
      const { id } = await insertPlayer(write, nameOf(index), passwordHash);
      made.push({ id, cookie: `${LOGIN_COOKIE}=${await startLogin(write, id)}` });
    }
    return made;
  });
  await close();
  return accounts;
}

/** The workloads take turns, and each rate is the median of its rounds. A first round warms both servers up. */
async function measureRates(
  port: number,
  barePort: number,
  devices: Device[],
  { id, cookie }: Account,
): Promise<Figure[]> {
  const bareRequest = httpRequest(
    '/sync',
    cookie,
    JSON.stringify({ userId: id, cursor: null, mutations: [] }),
  );
  const receivers = Array.from({ length: PLAYERS - CONNECTIONS }, (_, index) => nameOf(CONNECTIONS + index));
  const anyReceiver = () => receivers[Math.floor(Math.random() * receivers.length)];

  /** Records a run, then sends it to every receiver in turn, starting from a random one. */
  const sendToAll = (device: Device): Client => {
    const run = longRun(MINUTE_TICKS);
    const first = Math.floor(Math.random() * receivers.length);
    let sent = -1;
    return device(() => {
      if (sent++ < 0) return [recording(run)];
      return sent > receivers.length
        ? undefined
        : [sending(run.id, receivers[(first + sent) % receivers.length])];
    });
  };
  const recordAndSend = (device: Device): Client => {
    const runs = Array.from({ length: RUNS_PER_ROUND / CONNECTIONS }, () => longRun(MINUTE_TICKS));
    return device(() => {
      const run = runs.pop();
      return run && [recording(run), sending(run.id, anyReceiver())];
    });
  };
  const workloads = [
    { name: 'Syncs with nothing new', share: 0.5, clientOf: (device: Device) => device(() => []) },
    { name: 'Syncs that send a challenge', share: 0.2, clientOf: sendToAll },
    { name: 'Syncs that record a one-minute run and send it', share: 0.05, clientOf: recordAndSend },
  ];

  const rounds: number[][] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const rates = [
      (
        await drive(
          barePort,
          devices.map(() => ({ request: () => bareRequest })),
          SECONDS,
        )
      ).perSecond,
    ];
    for (const { clientOf } of workloads)
      rates.push((await drive(port, devices.map(clientOf), SECONDS)).perSecond);
    if (round > 0) rounds.push(rates);
  }
  const [bareRate, ...rates] = rounds[0].map((_, column) => median(rounds.map((row) => row[column])));
  return workloads.map(({ name, share }, index) => ({
    name,
    measured: `${Math.round(rates[index])}/s, ${((100 * rates[index]) / bareRate).toFixed(1)}% of bare`,
    baseline: `${Math.round(bareRate)}/s`,
    target: { text: `${100 * share}%`, met: rates[index] >= share * bareRate },
  }));
}

/** The small syncs go on for as long as the heavy work does. One in ten is a write. */
async function measureDelays(port: number, devices: Device[], uploader: Account): Promise<Figure[]> {
  async function smallSyncsDuring(heavyWork: Promise<unknown>): Promise<number> {
    let isDone = false;
    const smallSync = () =>
      Math.random() < 0.1 ? [{ id: newId(), type: 'player.unblock', username: nameOf(0) }] : [];
    const clients = devices.map((device) => device(() => (isDone ? undefined : smallSync())));
    const [{ latenciesMs }] = await Promise.all([
      drive(port, clients, 60),
      heavyWork.finally(() => (isDone = true)),
    ]);
    return percentile(latenciesMs, 0.99);
  }

  // Under a new mutation id, the server replays the same run in full each time.
  const sixHours = longRun(MAX_RUN_TICKS);
  const upload = syncingDevice(uploader)(() => [recording(sixHours)]);
  const signIns = Array.from({ length: SIGN_INS }, (_, index): Client => {
    const requests = [
      httpRequest('/auth/login', '', JSON.stringify({ username: nameOf(index), password: PASSWORD })),
    ];
    return { request: () => requests.pop() };
  });

  const alone = await smallSyncsDuring(new Promise((resolve) => setTimeout(resolve, SECONDS * 1000)));
  const figure = (name: string, p99: number): Figure => ({
    name: `Small syncs while ${name}, 99th percentile`,
    measured: `${p99.toFixed(1)} ms`,
    baseline: `${alone.toFixed(1)} ms alone`,
    target: { text: `under ${MAX_P99_MS} ms`, met: p99 < MAX_P99_MS },
  });
  return [
    figure('one player uploads six-hour runs', await smallSyncsDuring(drive(port, [upload], 2 * SECONDS))),
    figure(`${SIGN_INS} people sign in`, await smallSyncsDuring(drive(port, signIns, 60))),
  ];
}
