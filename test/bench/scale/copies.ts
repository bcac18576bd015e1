// Fills a database with copies of a village, as SQL: a million requests would take too long. All ids and names
// of one copy begin with the same eight digits, which scatter the copies through each index.
import { hash } from 'node:crypto';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { LOGIN_COOKIE } from '../../../server/http/cookie.ts';
import { attemptIdOf, attemptPrefixOf, contestIdOf, mazeOf } from '../../../server/leagues/derived.ts';
import { LOGIN_LIFETIME_MS } from '../../../server/logins/logins.ts';
import { createTestApp } from '../../support/app.ts';
import type { Account } from '../load.ts';
import { VILLAGE, type Village } from './village.ts';

const OWN_PART = new RegExp(`${VILLAGE}|\\b[0-9a-f]{8}(?=[0-9a-f]{8})`, 'g');
const MARK = '@';

/** So that boards have many scores, with the first copy at the bottom, and that codes differ. */
const VARIED_COLUMNS: Record<string, string | undefined> = {
  'players.points': 'points + 10 * copy',
  'players.rating': 'rating + copy % 1000',
  'bests.score': 'score + 10 * copy',
  'leagues.code': 'code || digits',
};

export interface Player extends Account {
  username: string;
  cursor: string;
  /** What the names in the village have in common. */
  digits: string;
  leagueId: string;
  /** For today's round. */
  attempt(): { id: string; maze: string };
}

const digitsOf = (copy: number) => (Math.imul(copy, 0x9e3779b1) >>> 0).toString(16).padStart(8, '0');

/** Returns the players of each copy. */
export async function fillWithCopies(
  location: string,
  village: Village,
  copies: number,
): Promise<Player[][]> {
  await (await createTestApp({ location })).close();
  const { run, close } = await openForLoading(location);
  const insert = (table: string, rows: object[]) =>
    run(`insert into ${table} (${Object.keys(rows[0]).join()}) values ${rows.map(tupleOf).join()}`);

  const numbered = Array.from({ length: copies }, (_, copy) => ({ digits: digitsOf(copy), copy }));
  await run('create temp table copies (digits text primary key, copy integer)');
  await insert('copies', numbered);
  for (const [table, rows] of Object.entries(village.rows)) {
    await run(`create temp table originals as select * from ${table} where false`);
    await insert(
      'originals',
      rows.map((row) => Object.fromEntries(Object.entries(row).map(marked))),
    );
    const values = Object.keys(rows[0]).map((column) => {
      const isOwn = rows.some((row) => marked([column, row[column]])[1] !== row[column]);
      return (
        VARIED_COLUMNS[`${table}.${column}`] ?? (isOwn ? `replace(${column}, '${MARK}', digits)` : column)
      );
    });
    await run(
      `insert into ${table} select ${values.join()} from copies cross join originals order by digits`,
    );
    await run('drop table originals');
  }

  // What is hashed cannot be copied.
  const all = numbered.map(({ digits }) => copyOf(village, digits));
  // Any sooner, and each player's first request would be a write, which renews the login.
  const expires_at = Date.now() + LOGIN_LIFETIME_MS;
  const logins = all
    .flatMap(({ players }) => players)
    .map(({ id }) => ({ id: hash('sha256', id), player_id: id, expires_at, used_at: Date.now() }));
  await insert('logins', logins);
  await insert(
    'attempts',
    all.map(({ round }) => round),
  );
  await close();
  return all.map(({ players }) => players);
}

function marked([column, value]: [string, unknown]): [string, unknown] {
  return [column, typeof value === 'string' ? value.replace(OWN_PART, MARK) : value];
}

function tupleOf(row: object): string {
  const literal = (value: unknown) =>
    typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : String(value);
  return `(${Object.values(row).map(literal).join()})`;
}

function copyOf({ rows, players, today, ...village }: Village, digits: string) {
  const own = (text: unknown) => String(text).replace(OWN_PART, digits);
  const [leagueId, league] = [own(village.leagueId), { secret: own(rows.leagues[0].secret) }];
  return {
    round: { id: attemptPrefixOf(league, today), contest: 'round', contest_id: contestIdOf(leagueId, today) },
    players: players.map(({ id, username, cursor }) => ({
      id: own(id),
      cookie: `${LOGIN_COOKIE}=${own(id)}`,
      username: own(username),
      cursor: own(cursor),
      digits,
      leagueId,
      attempt: () => ({ id: attemptIdOf(league, today, own(id)), maze: mazeOf(league, today) }),
    })),
  };
}

/** A connection that checks no reference, and waits for no disk until it closes. */
async function openForLoading(location: string) {
  if (!location.startsWith('postgres://')) {
    const sqlite = new Sqlite(location);
    sqlite.exec('pragma foreign_keys = off; pragma journal_mode = off; pragma cache_size = -500000');
    return { run: async (sql: string) => void sqlite.exec(sql), close: async () => void sqlite.close() };
  }
  const client = new pg.Client(location);
  await client.connect();
  const run = (sql: string): Promise<unknown> => client.query(sql);
  await run('set session_replication_role = replica; set synchronous_commit = off');
  async function close() {
    for (const sql of ['vacuum analyze', 'checkpoint']) await run(sql);
    await client.end();
  }
  return { run, close };
}
