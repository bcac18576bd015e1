// Ten players who have lived nine days through the real API. The databases of `scale` are copies of them.
import Sqlite from 'better-sqlite3';
import { databaseFile } from '../../../server/backups/data-folder.ts';
import { tendLeagues } from '../../../server/leagues/timer.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { duelTerms } from '../../../shared/duels/terms.ts';
import type { League, Round } from '../../../shared/protocol/leagues.ts';
import type { SyncReply } from '../../../shared/protocol/sync.ts';
import { createTestApp, type TestApp } from '../../support/app.ts';
import { believeRuns } from '../../support/floods.ts';
import { longRun } from '../../support/long-run.ts';
import { PASSWORD } from '../../support/remote-player.ts';
import { randomId } from '../../support/runs.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';

export const VILLAGERS = 10;
/** In every name. Each copy has its own digits in its place. */
export const VILLAGE = 'village';

const DAYS = 9;
const DAYS_PLAYED = [0, 6, 8];
const UNCOPIED_TABLES = /^(migrations|sqlite_|settings|strikes|logins)/;

/** Nothing replays it. It is only as large as a real run of a minute. */
const FILLER = longRun(3600);

export interface Village {
  rows: Record<string, Record<string, unknown>[]>;
  /** Each has caught up. */
  players: { id: string; username: string; cursor: string }[];
  leagueId: string;
  /** The league's date. Nobody has played its round yet. */
  today: string;
}

type Villager = Awaited<ReturnType<typeof register>>;

/** Each player ends with 10 runs: a plain one, two in challenges, four in rated duels and three in the league. */
export async function liveVillage(): Promise<Village> {
  let time = Date.now() - DAYS * DAY_MS;
  const location = databaseFile(temporaryFolder());
  const app = await createTestApp({ location, now: () => time, replay: believeRuns });
  const villagers: Villager[] = [];
  while (villagers.length < VILLAGERS) villagers.push(await register(app, villagers.length));

  for (const [index, villager] of villagers.entries()) {
    await villager.act(recording(), { type: 'profile.update', displayName: `Ann ${VILLAGE} ${index}` });
    await challenge(villager, villagers[(index + 1) % VILLAGERS]);
    for (const step of [1, 2]) await duel(villager, villagers[(index + step) % VILLAGERS]);
  }

  const leagueId = await foundLeague(villagers);
  const roundOf = async ({ act }: Villager) =>
    ((await act()).changes.rounds as Round[]).find(
      ({ opensAt, endsAt }) => Date.parse(opensAt) <= time && time < Date.parse(endsAt),
    )!;
  for (let day = 0; day < DAYS; day++) {
    for (const villager of DAYS_PLAYED.includes(day) ? villagers : []) {
      const { attemptId: id, rules, maze } = await roundOf(villager);
      await villager.act(recording({ id, rules, maze }));
    }
    time += DAY_MS;
    await tendLeagues(app.services);
  }

  const today = (await roundOf(villagers[0])).date;
  const players = [];
  for (const { id, username, act } of villagers) players.push({ id, username, cursor: (await act()).cursor });
  await app.close();
  return { rows: readRows(location), players, leagueId, today };
}

async function register(app: TestApp, index: number) {
  let cookie = '';
  async function post(path: string, body?: object) {
    const headers = { cookie, 'content-type': 'application/json' };
    const response = await app.fetch(`/api/v1${path}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    cookie ||= response.headers.get('set-cookie')!.split(';')[0];
    return response.json();
  }
  const username = `p${VILLAGE}_${index}`;
  const { id }: { id: string } = (await post('/auth/register', { username, password: PASSWORD })).user;

  /** The reply holds all of the player's objects. */
  async function act(...changes: object[]): Promise<SyncReply> {
    const mutations = changes.map((change) => ({ id: randomId(), ...change }));
    const reply: SyncReply = await post('/sync', { userId: id, cursor: null, mutations });
    if (reply.results.some(({ status }) => status !== 'applied'))
      throw new Error(JSON.stringify(reply.results));
    return reply;
  }
  return { id, username, post, act };
}

function recording(terms: object = {}) {
  const score = 10 * Math.ceil(Math.random() * 1000);
  return { type: 'run.record', run: { ...FILLER, id: randomId(), score, ...terms } };
}

async function challenge(from: Villager, to: Villager) {
  const [challengeId, runId] = [randomId(), randomId()];
  await from.act(recording({ id: runId }), { type: 'challenge.send', challengeId, runId, to: to.username });
  const { challenges } = (await to.act({ type: 'challenge.accept', challengeId })).changes;
  await to.act(recording({ id: challenges.find(({ id }) => id === challengeId)!.attemptId }));
}

async function duel(from: Villager, to: Villager) {
  const [duelId, attemptId] = [randomId(), randomId()];
  const terms = duelTerms(duelId);
  await from.act(
    { type: 'duel.open', duelId, attemptId, to: to.username },
    recording({ id: attemptId, ...terms }),
  );
  const { duels } = (await to.act({ type: 'duel.accept', duelId })).changes;
  await to.act(recording({ id: duels.find(({ id }) => id === duelId)!.attemptId, ...terms }));
}

/** Its midnight is hours away, so that no round ends during the benchmark. */
async function foundLeague([owner, ...others]: Villager[]): Promise<string> {
  const timeZone = new Date().getUTCHours() % 23 < 3 ? 'Asia/Tokyo' : 'UTC';
  const create = { type: 'league.create', leagueId: randomId(), name: 'Club', timeZone, seasonDays: 7 };
  const [{ id, code }] = (await owner.act(create)).changes.leagues as League[];
  for (const { post } of others) await post(`/league-invites/${code}/join`);
  return id;
}

function readRows(file: string): Village['rows'] {
  const sqlite = new Sqlite(file);
  const names = sqlite
    .prepare<[], string>(`select name from sqlite_schema where type = 'table'`)
    .pluck()
    .all();
  const tables = names
    .filter((name) => !UNCOPIED_TABLES.test(name))
    .map((name) => [name, sqlite.prepare(`select * from ${name}`).all()] as const);
  sqlite.close();
  return Object.fromEntries(tables.filter(([, rows]) => rows.length > 0)) as Village['rows'];
}
