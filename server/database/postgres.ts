import { CompiledQuery, type DatabaseConnection, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { MINUTE_MS, SECOND_MS } from '../base/time.ts';
import type { Database, Db } from './database.ts';
import { createPool, type Pool } from './postgres-pool.ts';

/** How long a statement may take when only the host is waiting. */
const LONG_PATIENCE_MS = 30 * MINUTE_MS;
/** PostgreSQL gives up this much before we do, so that a slow statement is not taken for a dead connection. */
const HEAD_START_MS = 500;
/** A transaction waits for nothing but its own queries, so even a long one that idles like this has lost its process. */
const MAX_IDLE_MS = 10 * SECOND_MS;

const MAX_TRIES = 5;
const DEADLOCK = '40P01';
const UNIQUE_VIOLATION = '23505';

/** Connects at the first query, and changes nothing. */
export function connectPostgres(url: string, log: Logger, patienceMs = LONG_PATIENCE_MS): Database {
  const pool = createPool(url, log, patienceMs);
  const db = kyselyOver(pool, patienceMs);
  const patientDb = kyselyOver(pool, LONG_PATIENCE_MS);
  return {
    dialect: 'postgres',
    db,
    transaction: (work) => retrying(db, work),
    longTransaction: (work) => retrying(patientDb, work),
    close: () => pool.end(),
  };
}

function kyselyOver(pool: Pool, patienceMs: number): Db {
  // Set for each transaction, since a pooler refuses them for a connection, or passes them on to strangers.
  const begin = CompiledQuery.raw(`begin;
    set local statement_timeout = ${patienceMs - HEAD_START_MS};
    set local idle_in_transaction_session_timeout = ${Math.min(patienceMs + HEAD_START_MS, MAX_IDLE_MS)}`);
  const dialect = new PostgresDialect({ pool: pool.withPatience(patienceMs) });
  const driver = Object.assign(dialect.createDriver(), {
    beginTransaction: (connection: DatabaseConnection) => connection.executeQuery(begin),
  });
  return new Kysely({ dialect: Object.assign(dialect, { createDriver: () => driver }) });
}

/**
 * A unique violation is a lost race too: the work looks before it inserts, so on its next try it
 * finds the winner's row, and gives the answer that it would have given a moment later.
 */
async function retrying<Result>(db: Db, work: (trx: Db) => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await db.transaction().execute(work);
    } catch (error) {
      const code = error instanceof pg.DatabaseError && error.code;
      if ((code !== DEADLOCK && code !== UNIQUE_VIOLATION) || tries === MAX_TRIES) throw error;
    }
  }
}
