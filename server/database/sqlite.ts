import Sqlite from 'better-sqlite3';
import {
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Database, Db } from './database.ts';
import { groupCommit } from './group-commit.ts';
import { cacheStatements } from './statements.ts';

/** A page that changes again and again is copied to the main file once per checkpoint. */
const CHECKPOINT_PAGES = 8000;

/** Reading a mapped page needs no system call, so a large database is nearly as fast as a small one. */
const MAPPED_BYTES = 2_000_000_000;

type Execute = <Row>(query: CompiledQuery) => Promise<QueryResult<Row>>;

/** Opens a file, or creates it, and changes nothing in it. */
export function connectSqlite(file: string): Database {
  const sqlite = new Sqlite(file);
  // In WAL mode the default is NORMAL, which can lose a commit when the power fails.
  sqlite.pragma('synchronous = full');
  // On macOS a plain sync stops at the drive's own cache.
  sqlite.pragma('fullfsync = on');
  sqlite.pragma('foreign_keys = on');
  sqlite.pragma('temp_store = memory');
  // A write touches a row each in many places, and every place costs a page. It applies to new files.
  sqlite.pragma('page_size = 2048');
  sqlite.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
  sqlite.pragma(`mmap_size = ${MAPPED_BYTES}`);

  const run = cacheStatements(sqlite);
  const execute: Execute = async <Row>(query: CompiledQuery) => run(query) as QueryResult<Row>;
  const commits = groupCommit({
    run: (sql) => run({ sql, parameters: [] }),
    isInTransaction: () => sqlite.inTransaction,
  });

  const trx = kyselyOver(execute);
  const transaction: Database['transaction'] = (work) => commits.add(() => work(trx));
  return {
    dialect: 'sqlite',
    db: kyselyOver((query) => commits.betweenGroups(() => execute(query))),
    transaction,
    longTransaction: transaction,
    async close() {
      // An empty transaction ends after all those that were waiting.
      await commits.add(async () => {}).catch(() => {});
      sqlite.close();
    },
  };
}

/** Kysely's own driver would put a lock around every query, and begin transactions outside the groups. */
function kyselyOver(executeQuery: Execute): Db {
  const unsupported = (): never => {
    throw new Error('Only single queries run here. For a transaction, use Database.transaction.');
  };
  const connection: DatabaseConnection = { executeQuery, streamQuery: unsupported };
  const driver = Object.assign(new DummyDriver(), {
    acquireConnection: async () => connection,
    beginTransaction: unsupported,
  });
  const db: Db = new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  // A query that is already compiled has no use for the layers of promises in between.
  return Object.assign(db, { executeQuery });
}
