import {
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Db, Dialect } from './database.ts';

/** A query that was built by `prepared` says more about itself. */
export interface Query extends CompiledQuery {
  /** The same for as long as the process runs, so that a connection can keep its plan. */
  name?: string;
  /** Nobody reads its result, so a transaction may go on without waiting for it. */
  isUnread?: boolean;
}

export type Execute = (query: Query) => Promise<QueryResult<unknown>>;

const PARTS = {
  sqlite: { Adapter: SqliteAdapter, Compiler: SqliteQueryCompiler, Introspector: SqliteIntrospector },
  postgres: { Adapter: PostgresAdapter, Compiler: PostgresQueryCompiler, Introspector: PostgresIntrospector },
};

function unsupported(): never {
  throw new Error('Only single queries run here. For a transaction, use Database.transaction.');
}

/** Kysely's own drivers would put a lock around every query, and begin transactions behind our back. */
export function kyselyOver(dialect: Dialect, execute: Execute): Db {
  const { Adapter, Compiler, Introspector } = PARTS[dialect];
  const executeQuery = execute as DatabaseConnection['executeQuery'];
  const driver = Object.assign(new DummyDriver(), {
    acquireConnection: async () => ({ executeQuery, streamQuery: unsupported }),
    beginTransaction: unsupported,
  });
  const db: Db = new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new Adapter(),
      createQueryCompiler: () => new Compiler(),
      createIntrospector: (db) => new Introspector(db),
    },
  });
  // A query that is already compiled has no use for the layers of promises in between.
  return Object.assign(db, { executeQuery });
}
