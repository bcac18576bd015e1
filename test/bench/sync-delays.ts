// How long small syncs take while the server does something heavy for others.
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_RUN_TICKS } from '../../shared/maze-game/run.ts';
import { longRun } from '../support/long-run.ts';
import { randomId } from '../support/runs.ts';
import { type Account, type Client, CONNECTIONS, drive, httpRequest, syncingDevice } from './load.ts';
import { type Figure, percentile } from './report.ts';
import { nameOf, PASSWORD, recording } from './sync-players.ts';

const SECONDS = 2;
const SIGN_INS = 50;
const MAX_P99_MS = 50;

/** The small syncs go on for as long as the heavy work does. One in ten is a write. */
export async function measureDelays(port: number, accounts: Account[]): Promise<Figure[]> {
  const devices = accounts.slice(CONNECTIONS, 2 * CONNECTIONS).map(syncingDevice);
  async function smallSyncsDuring(heavyWork: Promise<unknown>): Promise<number> {
    let isDone = false;
    const smallSync = () =>
      Math.random() < 0.1 ? [{ id: randomId(), type: 'player.unblock', username: nameOf(0) }] : [];
    const clients = devices.map((device) => device(() => (isDone ? undefined : smallSync())));
    const [{ latenciesMs }] = await Promise.all([
      drive(port, clients, 60),
      heavyWork.finally(() => (isDone = true)),
    ]);
    return percentile(latenciesMs, 0.99);
  }

  // Under a new mutation id, the server replays the same run in full each time.
  const sixHours = longRun(MAX_RUN_TICKS);
  const upload = syncingDevice(accounts.at(-1)!)(() => [recording(sixHours)]);
  const signIns = Array.from({ length: SIGN_INS }, (_, index): Client => {
    const requests = [
      httpRequest('/auth/login', '', JSON.stringify({ username: nameOf(index), password: PASSWORD })),
    ];
    return { request: () => requests.pop() };
  });

  const alone = await smallSyncsDuring(sleep(SECONDS * 1000));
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
