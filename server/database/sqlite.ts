import Sqlite from 'better-sqlite3';
import type { Database } from './database.ts';
import { groupCommit } from './group-commit.ts';
import { type Execute, kyselyOver } from './kysely-over.ts';
import { cacheStatements } from './statements.ts';

/** A page that changes again and again is copied to the main file once per checkpoint. */
const CHECKPOINT_PAGES = 8000;

/** Reading a mapped page needs no system call, so a large database is nearly as fast as a small one. */
const MAPPED_BYTES = 2_000_000_000;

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
  const execute: Execute = async (query) => run(query);
  const commits = groupCommit({
    run: (sql) => run({ sql, parameters: [] }),
    isInTransaction: () => sqlite.inTransaction,
  });

  const trx = kyselyOver('sqlite', execute);
  const transaction: Database['transaction'] = (work) => commits.add(() => work(trx));
  return {
    dialect: 'sqlite',
    db: kyselyOver('sqlite', (query) => commits.betweenGroups(() => execute(query))),
    transaction,
    longTransaction: transaction,
    async close() {
      // An empty transaction ends after all those that were waiting.
      await commits.add(async () => {}).catch(() => {});
      sqlite.close();
    },
  };
}
