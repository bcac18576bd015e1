import type Sqlite from 'better-sqlite3';
import type { CompiledQuery, QueryResult } from 'kysely';

const MAX_CACHED_STATEMENTS = 500;

type Query = Pick<CompiledQuery, 'sql' | 'parameters'>;
type Statement = (parameters: Query['parameters']) => QueryResult<unknown>;

/** Runs queries through a cache of prepared statements. */
export function cacheStatements(sqlite: Sqlite.Database): (query: Query) => QueryResult<unknown> {
  const statements = new Map<string, Statement>();
  return ({ sql, parameters }) => {
    let statement = statements.get(sql);
    if (!statement) {
      if (statements.size === MAX_CACHED_STATEMENTS) statements.clear();
      statement = prepare(sqlite, sql);
      statements.set(sql, statement);
    }
    return statement(parameters);
  };
}

function prepare(sqlite: Sqlite.Database, sql: string): Statement {
  const statement = sqlite.prepare<unknown[], unknown[]>(sql);
  if (!statement.reader) {
    return (parameters) => ({ rows: [], numAffectedRows: BigInt(statement.run(...parameters).changes) });
  }
  // Rows come as arrays, since naming their fields here is much faster than in the native module.
  const columns = statement.raw().columns();
  const toRow = (values: unknown[]): object => {
    const row: Record<string, unknown> = {};
    for (let index = 0; index < columns.length; index++) row[columns[index].name] = values[index];
    return row;
  };
  return (parameters) => ({ rows: statement.all(...parameters).map(toRow) });
}
