// The built server with its default settings, beside a bare Hono route and a build of the first release.
// `npm run bench -- sync postgres` puts both servers on PostgreSQL.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { databaseFile } from '../../server/backups/data-folder.ts';
import type { Dialect } from '../../server/database/database.ts';
import { createPostgresDatabase } from '../support/postgres.ts';
import { startServer } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { buildFirstRelease } from './first-release.ts';
import { type Account, CONNECTIONS, drive, httpRequest, syncingDevice } from './load.ts';
import { type Benchmark, type Figure, median, whole } from './report.ts';
import { measureDelays } from './sync-delays.ts';
import { createAccounts } from './sync-players.ts';
import { idle, recordAndSend, send } from './sync-workloads.ts';

const ROUNDS = 3;
const SECONDS = 2;

/** The least rates on SQLite: as a share of the bare route's, and as a multiple of the first release's. */
const WORKLOADS = [
  { name: 'Syncs with nothing new', prepare: idle, share: 0.5 },
  { name: 'Syncs that send a challenge', prepare: send, share: 0.15, gain: 1.5 },
  { name: 'Syncs that record a one-minute run and send it', prepare: recordAndSend, share: 0.05 },
];
const POSTGRES_GAIN = 2;

type Served = Awaited<ReturnType<typeof serve>>;

const benchmark: Benchmark = async (report, args) => {
  const dialect = args.includes('postgres') ? 'postgres' : 'sqlite';
  const servers = [await serve(dialect), await serve(dialect, buildFirstRelease())];
  const bare = fork(join(import.meta.dirname, 'bare-server.ts'));
  try {
    const [barePort] = await once(bare, 'message');
    const [bareRate, ...rates] = await measureRates(barePort, servers);
    for (const [index, { name, ...least }] of WORKLOADS.entries()) {
      const targets = dialect === 'sqlite' ? least : { gain: POSTGRES_GAIN };
      report(figureOf(name, rates[2 * index], rates[2 * index + 1], bareRate, targets));
    }
    (await measureDelays(servers[0].port, servers[0].accounts)).forEach(report);
  } finally {
    bare.kill();
    for (const server of servers) await server.stop();
  }
};
export default benchmark;

async function serve(dialect: Dialect, build?: string) {
  const data = temporaryFolder();
  const url = dialect === 'postgres' ? await createPostgresDatabase() : undefined;
  const accounts = await createAccounts(url ?? databaseFile(data));
  const server = await startServer({ data, build, args: url ? ['--database-url', url] : [] });
  return { ...server, accounts, devices: accounts.slice(0, CONNECTIONS).map(syncingDevice) };
}

/** The bare route's, then each workload's on each server. They take turns, after a round that warms them up. */
async function measureRates(barePort: number, servers: Served[]): Promise<number[]> {
  const rounds: number[][] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const rates = [await bareRateOf(barePort, servers[0].accounts[0])];
    for (const { prepare } of WORKLOADS) {
      const clientsOf = prepare();
      for (const { port, devices } of servers) {
        rates.push((await drive(port, clientsOf(devices), SECONDS)).perSecond);
      }
    }
    if (round > 0) rounds.push(rates);
  }
  return rounds[0].map((_, column) => median(rounds.map((rates) => rates[column])));
}

async function bareRateOf(port: number, { id, cookie }: Account): Promise<number> {
  const request = httpRequest('/sync', cookie, JSON.stringify({ userId: id, cursor: null, mutations: [] }));
  const clients = Array.from({ length: CONNECTIONS }, () => ({ request: () => request }));
  return (await drive(port, clients, SECONDS)).perSecond;
}

function figureOf(
  name: string,
  rate: number,
  firstRate: number,
  bareRate: number,
  { share = 0, gain = 0 },
): Figure {
  const targets = [share > 0 && `${100 * share}% of bare`, gain > 0 && `${gain}× 1.0.0`];
  const percent = ((100 * rate) / bareRate).toFixed(1);
  return {
    name,
    measured: `${whole(rate)}/s, ${percent}% of bare, ${(rate / firstRate).toFixed(2)}× 1.0.0`,
    baseline: `${whole(bareRate)}/s bare, ${whole(firstRate)}/s in 1.0.0`,
    target: {
      text: targets.filter(Boolean).join(' and '),
      met: rate >= share * bareRate && rate >= gain * firstRate,
    },
  };
}
