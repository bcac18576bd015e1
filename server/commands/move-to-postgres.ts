import Sqlite from 'better-sqlite3';
import type { Command } from 'commander';
import { sql } from 'kysely';
import { databaseFile } from '../backups/data-folder.ts';
import { isInUse } from '../backups/in-use.ts';
import type { Db } from '../database/database.ts';
import type { Row, Schema } from '../database/schema.ts';
import type { StorageFlags } from './flags.ts';
import { showProgress } from './progress.ts';
import { withExistingDatabase, withMigratedDatabase } from './storage.ts';

const ROWS_PER_INSERT = 200;

/** Each after those that it refers to. As keys of an object, so that a table left out fails the type check. */
const TABLES = Object.keys({
  players: true,
  logins: true,
  push_subscriptions: true,
  recovery_codes: true,
  brief_codes: true,
  host_invitations: true,
  admissions: true,
  runs: true,
  bests: true,
  challenges: true,
  ledger: true,
  attempts: true,
  duels: true,
  rating_entries: true,
  notifications: true,
  blocks: true,
  changes: true,
  receipts: true,
  allowances: true,
  errands: true,
  strikes: true,
  settings: true,
  former_names: true,
  removed_runs: true,
  reports: true,
  host_log: true,
  leagues: true,
  league_versions: true,
  league_members: true,
  rounds: true,
  round_results: true,
  reactions: true,
  seasons: true,
} satisfies Record<keyof Schema, true>) as (keyof Schema)[];

/** Copies every row in one transaction, so logins, cursors and push subscriptions all stay good. */
export async function moveToPostgres(flags: StorageFlags, command: Command): Promise<void> {
  const { data, databaseUrl } = flags;
  if (!databaseUrl) command.error('error: name the PostgreSQL database with --database-url.');
  const file = databaseFile(data);
  if (isInUse(file))
    throw new Error(`A server is using ${file}. Stop it, or its later writes would be left behind.`);

  await withExistingDatabase({ data }, async () => {
    // A connection of its own, because it can hand over the rows one at a time.
    const source = new Sqlite(file);
    await withMigratedDatabase(flags, ({ database }) =>
      database.transaction((trx) => copyAll(source, trx)),
    ).finally(() => source.close());
  });
  console.log(`Moved. Serve with --database-url from now on. ${file} is kept, and is no longer needed.`);
}

async function copyAll(source: Sqlite.Database, target: Db): Promise<void> {
  if (await target.selectFrom('players').select('id').limit(1).executeTakeFirst()) {
    throw new Error('The PostgreSQL database already has players. Nothing was copied.');
  }
  for (const table of TABLES) {
    // A server that was only tried on this database has left a few rows, such as push keys of its own.
    await target.deleteFrom(table).execute();
    await copyTable(table, source, target);
    await sql`analyze ${sql.table(table)}`.execute(target);
  }
}

async function copyTable(table: keyof Schema, source: Sqlite.Database, target: Db): Promise<void> {
  const total = source.prepare<[], number>(`select count(*) from ${table}`).pluck().get()!;
  const advance = showProgress(`Copying ${table}`, total);
  const rows: Row<keyof Schema>[] = [];
  const insert = async (): Promise<void> => {
    await target.insertInto(table).values(rows).execute();
    advance(rows.splice(0).length);
  };
  for (const row of source.prepare<[], Row<keyof Schema>>(`select * from ${table}`).iterate()) {
    if (rows.push(row) === ROWS_PER_INSERT) await insert();
  }
  if (rows.length > 0) await insert();
}
