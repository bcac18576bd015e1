// What must hold in any sound database. Each finding is one sentence for the host.
import { sql } from 'kysely';
import type { Run } from '../../shared/maze-game/run.ts';
import { verifyRun } from '../../shared/maze-game/verify.ts';
import { isDamage } from '../base/failures.ts';
import type { Database, Db } from '../database/database.ts';
import { migrationStatus } from '../database/migrate.ts';
import { connectSqlite } from '../database/sqlite.ts';
import { findDamageInLeagues } from '../leagues/audit.ts';
import { findDamageInRatings } from '../ratings/audit.ts';

const RUNS_PER_QUERY = 100;

/** The first thing that would keep a SQLite file from being restored, if there is any. */
export async function findFault(file: string): Promise<string | undefined> {
  let database: Database | undefined;
  try {
    database = connectSqlite(file);
    // Mapped, every page that is read would count as this process's memory.
    await sql`pragma mmap_size = 0`.execute(database.db);
    if ((await migrationStatus(database)) === 'new') return 'It has none of the tables of Chomp Duel.';
    return (await findDamage(database)).at(0);
  } catch (error) {
    if (isDamage(error)) return 'SQLite cannot read it.';
    throw error;
  } finally {
    await database?.close();
  }
}

/** Checks the file, the ledger, the ratings and the leagues. A server may be writing meanwhile. */
export async function findDamage(database: Database): Promise<string[]> {
  const { dialect, db } = database;
  const inFile = dialect === 'sqlite' ? await findDamageInFile(db) : [];
  if (inFile.length > 0) return inFile;
  const inLedger = await findDamageInLedger(db);
  // A backup of the first release has no tables for the rest.
  if ((await migrationStatus(database)) === 'behind') return inLedger;
  return [...inLedger, ...(await findDamageInRatings(db)), ...(await findDamageInLeagues(db))];
}

/** SQLite's check misses a blanked page at the end of a long run, but there its text stops short of its bytes. */
async function findDamageInFile(db: Db): Promise<string[]> {
  const { rows } = await sql<{ fault: string }>`
    select integrity_check as fault from pragma_integrity_check where integrity_check <> 'ok'
    union all
    select distinct 'a row of ' || "table" || ' refers to a missing row of ' || parent from pragma_foreign_key_check
    union all
    select 'run ' || id || ' is partly blank' from runs where length(inputs) <> octet_length(inputs)
  `.execute(db);
  return rows.map(({ fault }) => `SQLite reports: ${fault}.`);
}

async function findDamageInLedger(db: Db): Promise<string[]> {
  const { total } = await db
    .selectFrom('players')
    .select(sql<number>`coalesce(sum(points), 0)`.as('total'))
    .executeTakeFirstOrThrow();

  const players = await sql<{ username: string; points: number; earned: number }>`
    select username, points, coalesce(earned, 0) as earned
    from players left join (
      select player_id, sum(gain) as earned
      from (select winner_id as player_id, stake as gain from ledger union all select loser_id, -stake from ledger) as gains
      group by player_id
    ) as sums on player_id = id
    where points <> coalesce(earned, 0)
  `.execute(db);

  const challenges = await sql<{ id: string }>`
    select id from challenges left join (
      select challenge_id, count(*) as entries, min(stake) as lowest, max(stake) as highest
      from ledger group by challenge_id
    ) as moves on challenge_id = id
    where coalesce(entries, 0) <> case when state = 'settled' then 1 when cancel_reason = 'voided' then 2 else 0 end
      or lowest <> stake or highest <> stake
  `.execute(db);

  return [
    ...(total === 0 ? [] : [`All points sum to ${total}, not to zero.`]),
    ...players.rows.map(
      ({ username, points, earned }) => `${username} has ${points} points, but the ledger gives ${earned}.`,
    ),
    ...challenges.rows.map(({ id }) => `Challenge ${id} and the ledger disagree.`),
  ];
}

/** Replays every stored run, and yields for each what is wrong with it, if anything. */
export async function* replayRuns(db: Db): AsyncGenerator<string | undefined> {
  let after: string | undefined = '';
  while (after !== undefined) {
    const runs = await runsAfter(db, after);
    for (const run of runs) {
      const verdict = verifyRun(run);
      yield verdict.ok ? undefined : `Run ${run.id}: ${verdict.error.message}`;
    }
    after = runs.at(-1)?.id;
  }
}

function runsAfter(db: Db, id: string): Promise<Run[]> {
  return db
    .selectFrom('runs')
    .select(['id', 'rules', 'maze', 'ticks', 'inputs', 'score'])
    .where('id', '>', id)
    .orderBy('id')
    .limit(RUNS_PER_QUERY)
    .execute();
}
