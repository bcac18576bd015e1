// The same requests to two servers, one with a hundred times the players, runs, challenges, duels and leagues of
// the other. `npm run bench -- scale postgres` does it on PostgreSQL. A number sets the larger one's players.
import { databaseFile } from '../../server/backups/data-folder.ts';
import { folderClaim } from '../../server/backups/in-use.ts';
import type { SyncReply } from '../../shared/protocol/sync.ts';
import { createPostgresDatabase } from '../support/postgres.ts';
import { randomId } from '../support/runs.ts';
import { startServer } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { type Client, CONNECTIONS, drive } from './load.ts';
import { type Benchmark, type Figure, median, whole } from './report.ts';
import { fillWithCopies, type Player } from './scale/copies.ts';
import { liveVillage, type Village, VILLAGERS } from './scale/village.ts';
import { meet, type Meeting, type Read, READS, syncRequest, type Write, WRITES } from './scale/workloads.ts';

const GROWTH = 100;
/** The first only warms up. */
const ROUNDS = 5;
const READ_SECONDS = 0.25;
/** A server that has just started has compiled nothing, and has yet to map its database's pages. */
const WARM_UP_SECONDS = 5;
const MAX_RATIO = 2;

type Installation = Awaited<ReturnType<typeof install>>;

const benchmark: Benchmark = async (report, args) => {
  const players = Number(args.find((arg) => /^\d+$/.test(arg)) ?? 100_000);
  const fewest = Math.ceil(players / GROWTH / VILLAGERS);
  const village = await liveVillage();
  const both: Installation[] = [];

  /** `time` gives the microseconds of the server's time that each request of a round takes. */
  async function compare(
    name: string,
    time: (at: Installation, round: number) => Promise<number>,
  ): Promise<Figure> {
    const times: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, installation] of both.entries()) times[index].push(await time(installation, round));
    }
    const [small, large] = times.map((rounds) => median(rounds.slice(1)));
    return {
      name: `${name}, with ${whole(both[1].players.length)} players`,
      measured: `${whole(large)} µs, ${(large / small).toFixed(2)} times`,
      baseline: `${whole(small)} µs with ${whole(both[0].players.length)}`,
      target: { text: `at most ${MAX_RATIO} times`, met: large <= MAX_RATIO * small },
    };
  }

  try {
    for (const copies of [fewest, GROWTH * fewest]) {
      both.push(await install(village, copies, fewest, args.includes('postgres')));
    }
    for (const read of READS) report(await compare(read.name, (at, round) => timeRead(at, read, round)));
    for (const write of WRITES) report(await compare(write.name, (at, round) => timeWrite(at, write, round)));
  } finally {
    await Promise.all(both.map(({ server }) => server.stop()));
  }
};
export default benchmark;

/** A round can be played only once, so the players of as many villages write at either size. */
async function install(village: Village, copies: number, writingCopies: number, onPostgres: boolean) {
  const data = temporaryFolder();
  const url = onPostgres ? await createPostgresDatabase() : undefined;
  const villages = await fillWithCopies(url ?? databaseFile(data), village, copies);
  const writers = shuffled(shuffled(villages).slice(0, writingCopies).flat());
  // The server then leaves the daily backup to this process, and so makes none while it is being timed.
  const claim = folderClaim(data);
  claim();
  return {
    claim,
    server: await startServer({ data, args: url ? ['--database-url', url] : [] }),
    players: villages.flat(),
    meetings: writers.map((from, index) => meet(from, writers.at(index - 1)!)),
  };
}

function shuffled<Item>(items: Item[]): Item[] {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

async function timeRead({ server, players }: Installation, read: Read, round: number): Promise<number> {
  const anyone = (): Player => players[Math.floor(Math.random() * players.length)];
  const client: Client = {
    request: () => read.request(anyone(), anyone(), players[0]),
    onReply(body) {
      if (!read.replyHas.test(body)) throw new Error(`Unexpected reply: ${body}`);
    },
  };
  const seconds = round === 0 ? WARM_UP_SECONDS : READ_SECONDS;
  return 1e6 / (await drive(server.port, Array(CONNECTIONS).fill(client), seconds)).perSecond;
}

async function timeWrite({ server, meetings }: Installation, write: Write, round: number): Promise<number> {
  const waiting = meetings.filter((_, index) => index % ROUNDS === round);
  const clients = Array.from({ length: CONNECTIONS }, (): Client => {
    let meeting: Meeting | undefined;
    return {
      request() {
        meeting = waiting.pop();
        if (!meeting) return undefined;
        const player = meeting[write.by];
        return syncRequest(player, player.cursor, [{ id: randomId(), ...write.mutation(meeting) }]);
      },
      onReply(body) {
        const { results, cursor, changes }: SyncReply = JSON.parse(body);
        meeting![write.by].cursor = cursor;
        meeting!.changes = changes;
        if (results[0]?.status !== 'applied' || write.succeeded?.(meeting!) === false) {
          throw new Error(`Unexpected reply: ${body}`);
        }
      },
    };
  });
  return 1e6 / (await drive(server.port, clients, Infinity)).perSecond;
}
