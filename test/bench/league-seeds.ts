// Leagues with a past, made by the server's own code on a clock that is moved by hand.
import { hash } from 'node:crypto';
import Sqlite from 'better-sqlite3';
import { insertPlayer } from '../../server/accounts/accounts.ts';
import { databaseFile } from '../../server/backups/data-folder.ts';
import { transact } from '../../server/core/services.ts';
import { LOGIN_COOKIE } from '../../server/http/cookie.ts';
import { attemptIdOf, mazeOf } from '../../server/leagues/derived.ts';
import { joinLeague } from '../../server/leagues/invites.ts';
import { membersOf } from '../../server/leagues/members.ts';
import { createLeague } from '../../server/leagues/membership.ts';
import { findLeague } from '../../server/leagues/store.ts';
import { tendLeagues } from '../../server/leagues/timer.ts';
import { startLogin } from '../../server/logins/logins.ts';
import { recordRun } from '../../server/runs/record.ts';
import { DAY_MS } from '../../shared/challenges/deadlines.ts';
import { RUSH } from '../../shared/maze-game/run.ts';
import { createTestApp } from '../support/app.ts';
import { playRun, randomId } from '../support/runs.ts';
import type { Account } from './load.ts';

/** Nothing replays these runs. They are only as large as real ones. */
const FILLER = playRun({ rules: RUSH, maxTicks: Infinity });

/** The columns that a copy of a league has of its own, in each table. */
const OWN_COLUMNS = {
  players: ['id', 'username', 'username_key'],
  leagues: ['id', 'owner_id', 'code', 'secret'],
  league_versions: ['league_id'],
  league_members: ['league_id', 'player_id'],
  rounds: ['league_id'],
  round_results: ['league_id', 'player_id', 'run_id'],
  bests: ['player_id', 'run_id'],
  runs: ['id', 'player_id'],
};

export async function openSeedbed(data: string, start: number) {
  let time = start;
  const location = databaseFile(data);
  const { services, close } = await createTestApp({
    location,
    now: () => time,
    announce() {},
    options: { rateLimit: false },
  });
  const { db } = services.database;
  const accounts: Account[] = [];
  let copies = 0;

  const register = (count: number) =>
    transact(services, async (write) => {
      for (let made = 0; made < count; made++) {
        accounts.push({ id: (await insertPlayer(write, `player${accounts.length}`, '')).id, cookie: '' });
      }
      return accounts.slice(-count);
    });

  async function found([owner, ...others]: Account[]) {
    const leagueId = randomId();
    const fields = { id: randomId(), leagueId, name: 'Lunch club', timeZone: 'UTC', seasonDays: 7 } as const;
    await transact(services, (write) => createLeague(write, owner.id, { type: 'league.create', ...fields }));
    const { code } = (await findLeague(db, leagueId))!;
    await Promise.all(others.map(({ id }) => joinLeague(services, { address: '', playerId: id }, code!)));
    return leagueId;
  }

  const playToday = (leagueId: string) =>
    transact(services, async (write) => {
      const league = (await findLeague(write.trx, leagueId))!;
      for (const { id } of await membersOf(write.trx, leagueId)) {
        const start = { id: attemptIdOf(league, league.today, id), maze: mazeOf(league, league.today) };
        const run = { ...FILLER, ...start, score: Math.floor(Math.random() * 20_000) };
        await recordRun(write, id, { type: 'run.record', id: randomId(), run });
      }
    });

  const passDay = () => ((time += DAY_MS), tendLeagues(services));

  return {
    register,
    found,
    playToday,
    passDay,
    /** One league lives until the eve of its first season's end, and the others are copies of it. */
    async fillForMidnight(leagues: number, members: number) {
      const leagueId = await found(await register(members));
      for (let day = 0; day < 8; day++) {
        if (day < 7) await playToday(leagueId);
        await passDay();
      }
      time += DAY_MS / 2;
      await tendLeagues(services);
      copies = leagues - 1;
    },
    /** Only then do the accounts get their cookies. */
    async close() {
      await transact(services, async (write) => {
        for (const account of accounts)
          account.cookie = `${LOGIN_COOKIE}=${await startLogin(write, account.id)}`;
      });
      await close();
      if (copies > 0) copyLeague(location, copies);
    },
  };
}

function copyLeague(file: string, copies: number) {
  const sqlite = new Sqlite(file);
  sqlite.function('md5', (text) => hash('md5', String(text)));
  sqlite.exec(`
    pragma foreign_keys = off; pragma synchronous = off; pragma cache_size = -500000;
    create temp table copies as
      with recursive numbers (copy) as (select 1 union all select copy + 1 from numbers where copy < ${copies})
      select copy from numbers
  `);
  const wanted = { players: 'id in (select player_id from league_members)', runs: 'sealed = 1' };
  for (const [table, own] of Object.entries(OWN_COLUMNS)) {
    const columns = sqlite
      .prepare<[], string>(`select name from pragma_table_info('${table}')`)
      .pluck()
      .all();
    const values = columns.map((column) => (own.includes(column) ? `md5(${column} || copy)` : column));
    sqlite.exec(
      `insert into ${table} select ${values.join()} from copies cross join ${table} where ${wanted[table] ?? 'true'}`,
    );
  }
  sqlite.close();
}
