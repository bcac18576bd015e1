import { sql } from 'kysely';
import { type Database, type Db, dialectOf } from './database.ts';
import { firstRelease } from './migrations/1-first-release.ts';
import { secondRelease } from './migrations/2-second-release.ts';

/** Only ever added to: a database remembers how many of these it has had. */
const MIGRATIONS = [firstRelease, secondRelease];

/** Any number that other users of the same PostgreSQL database are unlikely to pick. */
const MIGRATION_LOCK = 804_113_527;

export type MigrationStatus = 'new' | 'behind' | 'current' | 'newer';

/** Reads only. */
export async function migrationStatus({ db }: Database): Promise<MigrationStatus> {
  const version = await schemaVersion(db);
  if (version === 0) return 'new';
  if (version === MIGRATIONS.length) return 'current';
  return version < MIGRATIONS.length ? 'behind' : 'newer';
}

/** Makes a database ready for writing: all of the way, or not at all. Processes may do so at once. */
export async function migrate(database: Database): Promise<void> {
  const { db, dialect } = database;
  const status = await migrationStatus(database);
  if (status === 'newer') throw new Error('The database is from a newer release of Chomp Duel.');
  if (dialect === 'sqlite') await sql`pragma journal_mode = wal`.execute(db);
  if (status === 'current') return;

  await database.longTransaction(async (trx) => {
    if (dialect === 'postgres') await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(trx);
    await sql`create table if not exists migrations (version integer primary key)`.execute(trx);
    for (let version = await schemaVersion(trx); version < MIGRATIONS.length; version++) {
      for (const statement of MIGRATIONS[version](dialect)) await sql.raw(statement).execute(trx);
      await sql`insert into migrations (version) values (${version + 1})`.execute(trx);
    }
  });
}

async function schemaVersion(db: Db): Promise<number> {
  const findTable =
    dialectOf(db) === 'sqlite'
      ? sql`select 1 from sqlite_schema where name = 'migrations'`
      : sql`select 1 where to_regclass('migrations') is not null`;
  if ((await findTable.execute(db)).rows.length === 0) return 0;
  const { rows } = await sql<{
    version: number | null;
  }>`select max(version) as version from migrations`.execute(db);
  return rows[0].version ?? 0;
}
