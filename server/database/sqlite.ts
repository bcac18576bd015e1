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

const MAX_CACHED_STATEMENTS = 500;

type Execute = <Row>(query: CompiledQuery) => Promise<QueryResult<Row>>;

/** Opens a file, or creates it, and changes nothing in it. */
export function connectSqlite(file: string): Database {
  const sqlite = new Sqlite(file);
  // In WAL mode the default is NORMAL, which can lose a commit when the power fails.
  sqlite.pragma('synchronous = full');
  sqlite.pragma('foreign_keys = on');
  sqlite.pragma('temp_store = memory');

  const statementFor = cacheStatements(sqlite);
  const execute: Execute = async <Row>({ sql, parameters }: CompiledQuery) => {
    const statement = statementFor(sql);
    if (statement.reader) return { rows: statement.all(parameters) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  };
  const commits = groupCommit({
    run: (sql) => statementFor(sql).run(),
    isInTransaction: () => sqlite.inTransaction,
  });

  const trx = kyselyOver(execute);
  return {
    dialect: 'sqlite',
    db: kyselyOver((query) => commits.betweenGroups(() => execute(query))),
    transaction: (work) => commits.add(() => work(trx)),
    async close() {
      // An empty transaction ends after all those that were waiting.
      await commits.add(async () => {}).catch(() => {});
      sqlite.close();
    },
  };
}

function cacheStatements(sqlite: Sqlite.Database): (sql: string) => Sqlite.Statement {
  const statements = new Map<string, Sqlite.Statement>();
  return (sql) => {
    const cached = statements.get(sql);
    if (cached) return cached;
    if (statements.size === MAX_CACHED_STATEMENTS) statements.clear();
    const statement = sqlite.prepare(sql);
    statements.set(sql, statement);
    return statement;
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
  return new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}
