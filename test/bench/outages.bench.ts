// What players feel while 400 MB are backed up, and while PostgreSQL is silent.
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { databaseFile } from '../../server/backups/data-folder.ts';
import { createPostgresDatabase } from '../support/postgres.ts';
import { registerAt, type RemotePlayer } from '../support/remote-player.ts';
import { playRun } from '../support/runs.ts';
import { startServer } from '../support/server.ts';
import { startLink } from '../support/silent-link.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { waitFor } from '../support/wait-for.ts';
import type { Benchmark } from './report.ts';

type Report = Parameters<Benchmark>[0];

const FILLER_RUNS = 100_000;
const FILLER_BYTES = 3900;
const MAX_WAIT_MS = 100;
const MAX_SILENCE_MS = 5000;
const MAX_STOP_MS = 10_000;

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

async function largeInstallation() {
  const data = temporaryFolder();
  const server = await startServer({ data });
  const player = await registerAt(server.url).finally(server.stop);
  const sqlite = new Sqlite(databaseFile(data));
  sqlite.exec(`
    with recursive counts (n) as (select 1 union all select n + 1 from counts where n < ${FILLER_RUNS})
    insert into runs (id, player_id, rules, maze, ticks, score, played_at, recorded_at, inputs)
    select printf('%032x', n), '${player.id}', 'classic/1', 'main', 1, 0, 0, 0, hex(zeroblob(${FILLER_BYTES / 2})) from counts
  `);
  sqlite.close();
  return { data, player };
}

/** The slowest of a stream of writes, each of which waits for the disk. */
async function longestWait(player: RemotePlayer, isDone: () => boolean) {
  let { cursor } = await player.sync([{ type: 'run.record', run: playRun({ maxTicks: 1 }) }]);
  let longest = 0;
  while (!isDone()) {
    const mutations = [{ type: 'run.record', run: playRun({ maxTicks: 1 }) }];
    longest = Math.max(longest, await timed(async () => ({ cursor } = await player.sync(mutations, cursor))));
    await sleep(5);
  }
  return longest;
}

async function backUp(report: Report) {
  const { data, player } = await largeInstallation();
  // Tomorrow, which has no backup yet.
  const server = await startServer({ data, args: ['--no-rate-limit', '--clock-offset', '86400'] });
  try {
    const start = performance.now();
    const during = await longestWait(player.at(server.url), () => server.output().includes('backup '));
    const tookMs = performance.now() - start;
    if (!server.output().includes('backup made')) throw new Error(server.output());
    const stopAt = performance.now() + Math.min(tookMs, 5000);
    const after = await longestWait(player.at(server.url), () => performance.now() > stopAt);
    report({
      name: `Longest wait while ${(statSync(databaseFile(data)).size / 1e6).toFixed(0)} MB are copied and checked in ${seconds(tookMs)}`,
      measured: `${during.toFixed(0)} ms`,
      baseline: `${after.toFixed(0)} ms afterwards`,
      target: { text: `under ${MAX_WAIT_MS} ms`, met: during < MAX_WAIT_MS },
    });
  } finally {
    await server.stop();
  }
}

async function goSilent(report: Report) {
  const link = await startLink(await createPostgresDatabase());
  const server = await startServer({ args: ['--database-url', link.url] });
  const health = async () => (await fetch(`${server.url}/healthz`)).status;
  const within = (name: string, ms: number, maxMs: number) =>
    report({ name, measured: seconds(ms), target: { text: `under ${seconds(maxMs)}`, met: ms < maxMs } });
  try {
    const player = await registerAt(server.url);
    const asks = [health, ...Array(50).fill(async () => (await player.call('GET', '/auth/session')).status)];
    const refusal = async (ask: () => Promise<number>) => {
      if ((await ask()) !== 503) throw new Error('A silent database did not give 503.');
    };
    link.pause();
    within(
      'PostgreSQL is silent: the last 503 of 51',
      await timed(() => Promise.all(asks.map(refusal))),
      MAX_SILENCE_MS,
    );

    link.resume();
    const recovery = await timed(() => waitFor('recovery', async () => (await health()) === 200));
    report({ name: 'It answers again, on new connections only: until 200', measured: seconds(recovery) });

    link.pause();
    await sleep(2000);
    within('SIGTERM while it is silent', await timed(server.stop), MAX_STOP_MS);
  } finally {
    await server.kill();
    link.close();
  }
}

const benchmark: Benchmark = async (report) => {
  await backUp(report);
  await goSilent(report);
};

export default benchmark;
