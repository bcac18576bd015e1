import { type Kysely, PostgresAdapter } from 'kysely';
import type { Schema } from './schema.ts';

export type Db = Kysely<Schema>;
export type Dialect = 'sqlite' | 'postgres';

export interface Database {
  dialect: Dialect;
  /** For reads, which see only what is committed. Using it inside `transaction` hangs: use `trx`. */
  db: Db;
  /**
   * Resolves once the work is safe on disk, and undoes it if it throws. The work may be run again
   * after a deadlock, and must wait for nothing but its own queries: other writers queue behind it.
   */
  transaction<Result>(work: (trx: Db) => Promise<Result>): Promise<Result>;
  /** The same, for work that grows with the database, such as a migration. It is given far more time. */
  longTransaction: Database['transaction'];
  close(): Promise<void>;
}

/** The database did not answer in time, or could not be reached. A write may or may not have been committed. */
export class DatabaseUnavailable extends Error {
  /** With a code, it is logged without a stack, which would show only the driver. */
  readonly code = 'unavailable';

  constructor(cause: unknown) {
    super('The database does not answer', { cause });
  }
}

export function dialectOf(db: Db): Dialect {
  return db.getExecutor().adapter instanceof PostgresAdapter ? 'postgres' : 'sqlite';
}
