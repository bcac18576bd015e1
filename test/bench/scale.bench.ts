// The same requests to two servers on SQLite, one with a hundred times the players and runs of the other.
import { hash } from 'node:crypto';
import Sqlite from 'better-sqlite3';
import { LOGIN_COOKIE } from '../../server/http/cookie.ts';
import { databaseFile } from '../../server/backups/data-folder.ts';
import { createTestApp } from '../support/app.ts';
import { longRun } from '../support/long-run.ts';
import { playRun, randomId } from '../support/runs.ts';
import { startServer } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { type Client, CONNECTIONS, drive, httpRequest } from './load.ts';
import { type Benchmark, median } from './report.ts';

const SIZES = [1000, 100_000];
const RUNS_PER_PLAYER = 10;
const ROUNDS = 3;
const SECONDS = 1;
const MAX_RATIO = 2;

// Players are numbered, and all else about them follows from the number. Number 0 is last on every board.
const idOf = (label: string) => hash('md5', label);
const cookieOf = (player: number) => `${LOGIN_COOKIE}=token${player}`;
const firstCursorOf = (player: number) => `${RUNS_PER_PLAYER}.${idOf(`player${player}`).slice(0, 16)}`;

/** Over before any ghost comes near, so it scores the same under every id. */
const BRIEF_RUN = playRun({ maxTicks: 120 });

/** Two players picked at random, and the first one's cursor. */
interface Turn {
  player: number;
  other: number;
  cursor: string | null;
}

interface Workload {
  name: string;
  request: (turn: Turn) => string;
  replyHas: string;
}

function syncRequest({ player, cursor }: Turn, mutations: object[] = []): string {
  return httpRequest(
    '/sync',
    cookieOf(player),
    JSON.stringify({ userId: idOf(`player${player}`), cursor, mutations }),
  );
}

const WORKLOADS: Workload[] = [
  { name: 'A sync with nothing new', request: syncRequest, replyHas: '"runs":[]' },
  {
    name: "A new device's first sync",
    request: (turn) => syncRequest({ ...turn, cursor: null }),
    replyHas: '"inputs"',
  },
  {
    name: 'A profile',
    request: ({ player, other }) => httpRequest(`/players/player${other}`, cookieOf(player)),
    replyHas: '"points"',
  },
  ...['points', 'classic'].map((board) => ({
    name: `The ${board} board, for its lowest player`,
    request: () => httpRequest(`/leaderboards/${board}`, cookieOf(0)),
    replyHas: '"username":"player0"',
  })),
  {
    name: 'A sync that records a run',
    request: (turn) =>
      syncRequest(turn, [{ id: randomId(), type: 'run.record', run: { ...BRIEF_RUN, id: randomId() } }]),
    replyHas: '"applied"',
  },
];

const benchmark: Benchmark = async (report) => {
  const folders = [];
  for (const players of SIZES) folders.push(await seed(players));
  const servers = await Promise.all(folders.map((data) => startServer({ data })));
  const crowds = servers.map(({ port }, index) => crowdOf(port, SIZES[index]));
  try {
    for (const workload of WORKLOADS) {
      const times: number[][] = SIZES.map(() => []);
      for (let round = 0; round <= ROUNDS; round++) {
        for (const [index, time] of crowds.entries()) times[index].push(await time(workload));
      }
      // The first round only warms up.
      const [small, large] = times.map((rounds) => median(rounds.slice(1)));
      report({
        name: `${workload.name}, with ${SIZES[1]} players`,
        measured: `${Math.round(large)} µs, ${(large / small).toFixed(2)} times`,
        baseline: `${Math.round(small)} µs with ${SIZES[0]}`,
        target: { text: `at most ${MAX_RATIO} times`, met: large <= MAX_RATIO * small },
      });
    }
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
};
export default benchmark;

/** Returns a function that times a workload: the microseconds of the server's time that each request takes. */
function crowdOf(port: number, players: number) {
  const cursors = new Map<number, string>();
  const anyPlayer = () => Math.floor(Math.random() * players);

  function clientOf({ request, replyHas }: Workload): Client {
    let player = 0;
    return {
      request() {
        player = anyPlayer();
        return request({ player, other: anyPlayer(), cursor: cursors.get(player) ?? firstCursorOf(player) });
      },
      onReply(body) {
        if (!body.includes(replyHas) || body.includes('"reset":true')) {
          throw new Error(`Unexpected reply: ${body}`);
        }
        const cursor = /"cursor":"([^"]+)"/.exec(body)?.[1];
        if (cursor) cursors.set(player, cursor);
      },
    };
  }

  return async (workload: Workload) => {
    const clients = Array.from({ length: CONNECTIONS }, () => clientOf(workload));
    return 1e6 / (await drive(port, clients, SECONDS)).perSecond;
  };
}

/** Writes the rows that so many recorded runs would have left, as SQL: a million replays would take too long. */
async function seed(players: number): Promise<string> {
  const data = temporaryFolder();
  await (await createTestApp({ location: databaseFile(data) })).close();
  const sqlite = new Sqlite(databaseFile(data));
  sqlite.function('id_of', idOf).function('sha256', (text) => hash('sha256', text));
  const numbers = (count: number) =>
    `with recursive numbers (n) as (select 0 union all select n + 1 from numbers limit ${count})`;
  const now = Date.now();

  sqlite.exec(`
    pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -500000;
    ${numbers(players)} insert into players
      select id_of('player' || n), 'player' || n, 'player' || n, null, 'active', 10 * (n - ${players / 2}), 0, 0, ${now}, null from numbers;
    insert into logins (id, player_id, expires_at) select sha256('token' || substr(username, 7)), id, ${2 * now} from players;
    ${numbers(players * RUNS_PER_PLAYER)} insert into runs
      select id_of('run' || n), id_of('player' || (n / ${RUNS_PER_PLAYER})), 'classic/1', 'main', 3600, 10 + n, ${now}, ${now}, '${longRun(3600).inputs}', 0 from numbers;
    insert into changes select player_id, 1 + (rowid - 1) % ${RUNS_PER_PLAYER}, substr(player_id, 1, 16), json_object('runs', id), length(inputs) from runs;
    insert into receipts select player_id, id, '{"status":"applied"}' from runs;
    insert into bests select player_id, 'classic', max(score), id, recorded_at from runs group by player_id;
  `);
  sqlite.close();
  return data;
}
