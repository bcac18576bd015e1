import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Database, Db } from './database.ts';
import type { Schema } from './schema.ts';

const CONNECT_TIMEOUT_MS = 10_000;
const MAX_TRIES = 5;

const DEADLOCK = '40P01';
const UNIQUE_VIOLATION = '23505';

/** Connects at the first query, and changes nothing. */
export function connectPostgres(url: string, log: Logger): Database {
  const types = new pg.TypeOverrides();
  // These come as strings by default. No time, score or sum of ours is too large for a number.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, types });
  // Unheard, either event would end the process. The pool opens new connections by itself.
  pool.on('connect', (client) =>
    client.on('error', ({ message }) => log.warn({ reason: message }, 'lost a connection to PostgreSQL')),
  );
  pool.on('error', () => {});

  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  return {
    dialect: 'postgres',
    db,
    transaction: (work) => retrying(db, work),
    close: () => db.destroy(),
  };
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
