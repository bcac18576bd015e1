// The built server on SQLite. `npm run bench -- leagues 500` has that many leagues at midnight, for a quick look.
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { databaseFile } from '../../server/backups/data-folder.ts';
import { DAY_MS } from '../../shared/challenges/deadlines.ts';
import { toRun } from '../../shared/maze-game/recording.ts';
import { autoplay } from '../../shared/pilots/autoplay.ts';
import { createGator } from '../../shared/pilots/gator.ts';
import type { Round } from '../../shared/protocol/leagues.ts';
import { randomId } from '../support/runs.ts';
import { startServer } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { openSeedbed } from './league-seeds.ts';
import { type Account, drive, httpRequest, syncingDevice } from './load.ts';
import { type Benchmark, type Figure, median, percentile, whole } from './report.ts';

const benchmark: Benchmark = async (report, [leagues = '10000']) => {
  await measureRequests(report);
  report(await measureMidnight(Number(leagues)));
};
export default benchmark;

function ratio(name: string, [measured, baseline]: number[], beside: string, max?: number): Figure {
  return {
    name,
    measured: `${whole(1000 * measured)} µs, ${(measured / baseline).toFixed(2)} times`,
    baseline: `${whole(1000 * baseline)} µs ${beside}`,
    target: max ? { text: `at most ${max} times`, met: measured <= max * baseline } : undefined,
  };
}

async function measureRequests(report: (figure: Figure) => void) {
  const data = temporaryFolder();
  const seedbed = await openSeedbed(data, Date.now() - 365 * DAY_MS);
  const [old, recent, young, crowd, [joiner, loner]] = [
    await seedbed.register(10),
    await seedbed.register(10),
    await seedbed.register(10),
    await seedbed.register(100),
    await seedbed.register(2),
  ];
  // All three are on the second day of a season, with as many results in it.
  const foundedOn = new Map([
    [0, old],
    [357, recent],
    [364, young],
  ]);
  const played: string[] = [];
  for (let day = 0; day < 365; day++) {
    if (foundedOn.has(day)) played.push(await seedbed.found(foundedOn.get(day)!));
    for (const id of played) await seedbed.playToday(id);
    await seedbed.passDay();
  }
  await seedbed.found(crowd);
  for (let count = 0; count < 20; count++) await seedbed.found([joiner]);
  await seedbed.close();

  const server = await startServer({ data, args: ['--no-rate-limit'] });
  try {
    const connect = (account: Account) => openDevice(server.port, account);
    const idle = await Promise.all([joiner, loner].map(connect));
    report(
      ratio(
        'An idle sync, for a member of 20 leagues',
        await compare(idle.map(({ idling }) => idling)),
        'with none',
        1.2,
      ),
    );

    const [ofOld, ofRecent, ofYoung] = await Promise.all([old[0], recent[0], young[0]].map(connect));
    const [year, fresh] = await compare([ofOld.opening, ofYoung.opening]);
    report(ratio('Opening a league with a year of history', [year, fresh], 'for one founded yesterday', 2));
    const [first, ...others] = await compare([ofOld, ofRecent, ofYoung].map(({ firstSync }) => firstSync));
    report(
      ratio(
        "A new device's first sync of that league",
        [first, others[0]],
        'for one in its second season',
        2,
      ),
    );
    report(
      ratio("A new device's first sync of that league", [first, others[1]], 'for one founded yesterday'),
    );

    const attempts: number[] = [];
    const plain: number[] = [];
    for (const member of crowd) {
      const { today, record } = await connect(member);
      attempts.push(await record(today!.attemptId, today!));
      plain.push(await idle[1].record(randomId(), today!));
    }
    report(
      ratio(
        'Recording an attempt in a league of 100',
        [attempts, plain].map((times) => median(times.slice(10))),
        'for a plain run',
        3,
      ),
    );
  } finally {
    await server.stop();
  }
}

/** Each timer gives the milliseconds of one request. They take turns, and the first turn only warms up. */
async function compare(timers: (() => Promise<number>)[]): Promise<number[]> {
  const turns: number[][] = timers.map(() => []);
  for (let turn = 0; turn <= 7; turn++) {
    for (const [index, time] of timers.entries()) turns[index].push(await time());
  }
  return turns.map((times) => median(times.slice(1)));
}

/** A device that has caught up. */
async function openDevice(port: number, { id, cookie }: Account) {
  const syncing = (cursor: string | null, mutations: object[] = []) =>
    httpRequest('/sync', cookie, JSON.stringify({ userId: id, cursor, mutations }));
  async function ask(request: string) {
    const requests = [request];
    let body = '';
    const { latenciesMs } = await drive(
      port,
      [{ request: () => requests.pop(), onReply: (text) => (body = text) }],
      60,
    );
    return { reply: JSON.parse(body), ms: latenciesMs[0] };
  }
  const repeating = (request: string, replyHas: string) => async () => {
    const onReply = (body: string) => {
      if (!body.includes(replyHas)) throw new Error(`Unexpected reply: ${body}`);
    };
    const clients = Array.from({ length: 8 }, () => ({ request: () => request, onReply }));
    return 1000 / (await drive(port, clients, 0.15)).perSecond;
  };

  const rounds: Round[] = [];
  let reply = { cursor: null as string | null, more: true, changes: { rounds, leagues: [] } };
  while (reply.more) {
    ({ reply } = await ask(syncing(reply.cursor)));
    rounds.push(...reply.changes.rounds);
  }
  let { cursor } = reply;
  const [feedCursor] = cursor!.split('~');

  /** What a member's device asks when the league has changed since it last looked: here, by a mute. */
  async function opening() {
    const { leagueId } = rounds[0];
    const before = cursor;
    ({ cursor } = (
      await ask(syncing(before, [{ id: randomId(), type: 'league.mute', leagueId, muted: true }]))
    ).reply);
    return repeating(syncing(before), '"table"')();
  }

  return {
    today: rounds.findLast(({ opensAt }) => Date.parse(opensAt) <= Date.now()),
    idling: repeating(syncing(cursor), '"leagues":[]'),
    opening,
    /** The player's own runs are left out, which have nothing to do with the league. */
    firstSync: repeating(syncing(feedCursor), '"table"'),
    /** A whole run of three minutes. The time takes in the reply, with the results that it unseals. */
    async record(runId: string, { rules, maze }: Round) {
      const run = toRun(autoplay(createGator(), { id: runId, rules, maze }, Infinity));
      const answer = await ask(syncing(cursor, [{ id: randomId(), type: 'run.record', run }]));
      if (answer.reply.results[0].status !== 'applied') throw new Error(JSON.stringify(answer.reply.results));
      ({ cursor } = answer.reply);
      return answer.ms;
    },
  };
}

/** The hardest midnight: every league makes a round, closes one that all ten played, and ends a season. */
async function measureMidnight(leagues: number): Promise<Figure> {
  const data = temporaryFolder();
  const today = Math.floor(Date.now() / DAY_MS) * DAY_MS;
  const seedbed = await openSeedbed(data, today - 8 * DAY_MS);
  const bystanders = await seedbed.register(8);
  await seedbed.fillForMidnight(leagues, 10);
  await seedbed.close();

  const leadMs = 5000;
  const midnight = Date.now() + leadMs;
  const args = ['--clock-offset', String(Math.round((today + DAY_MS - midnight) / 1000))];
  const server = await startServer({ data, args });
  const sqlite = new Sqlite(databaseFile(data));
  const count = (query: string) => sqlite.prepare<[], number>(query).pluck().get()!;
  try {
    let isDone = false;
    const smallSync = () =>
      Math.random() < 0.1 ? [{ id: randomId(), type: 'player.unblock', username: 'player0' }] : [];
    const devices = bystanders.map(syncingDevice);
    const clients = () => devices.map((device) => device(() => (isDone ? undefined : smallSync())));
    const before = await drive(server.port, clients(), Math.max(0.5, (midnight - Date.now()) / 1000 - 1));
    while (count('select count(*) from seasons') === 0) await sleep(20);

    const start = performance.now();
    const during = drive(server.port, clients(), 600);
    while (count(`select exists (select 1 from leagues where wake_at <= ${today + DAY_MS})`))
      await sleep(100);
    const seconds = (performance.now() - start) / 1000;
    isDone = true;
    const p99 = percentile((await during).latenciesMs, 0.99);
    const made = count(`select count(*) from rounds where opens_at = ${today + 3 * DAY_MS}`);
    return {
      name: `Small syncs at midnight for ${whole(leagues)} leagues of 10, 99th percentile`,
      measured: `${p99.toFixed(1)} ms, while ${whole(made)} rounds were made in ${seconds.toFixed(1)} s`,
      baseline: `${percentile(before.latenciesMs, 0.99).toFixed(1)} ms before`,
      target: { text: 'under 50 ms, and one round each', met: p99 < 50 && made === leagues },
    };
  } finally {
    sqlite.close();
    await server.stop();
  }
}
