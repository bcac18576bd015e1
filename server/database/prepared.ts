import { type Compilable, type CompiledQuery, type Expression, sql, type SqlBool } from 'kysely';
import { type Db, type Dialect, dialectOf } from './database.ts';

/** Stands in a compiled query for the argument of that name. */
class Placeholder {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

const placeholders: unknown = new Proxy({}, { get: (_, name: string) => new Placeholder(name) });

/**
 * A query that is built once for each dialect, since building one costs several times as much as
 * running it. `$` holds placeholders: hand its fields to Kysely as they are, and compute nothing from them.
 */
export function prepared<Args, Row>(
  build: (db: Db, $: Args) => Compilable<Row>,
): (db: Db, args: Args) => Promise<Row[]> {
  const queries: Partial<Record<Dialect, CompiledQuery<Row>>> = {};
  return async (db, args) => {
    const dialect = dialectOf(db);
    const query = (queries[dialect] ??= build(db, placeholders as Args).compile());
    const parameters = query.parameters.map((parameter) => {
      const value = parameter instanceof Placeholder ? args[parameter.name as keyof Args] : parameter;
      return dialect === 'sqlite' && Array.isArray(value) ? JSON.stringify(value) : value;
    });
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

/** For a prepared query: `column in (…)` as one statement for lists of any length. */
export function isAmong(db: Db, column: string, list: string[]): Expression<SqlBool> {
  return dialectOf(db) === 'sqlite'
    ? sql`${sql.ref(column)} in (select value from json_each(${list}))`
    : sql`${sql.ref(column)} = any(${list})`;
}

/** For a prepared insert: every column of a row, each with its placeholder. */
export function columns<Row, Name extends keyof Row>($: Row, ...names: Name[]): Pick<Row, Name> {
  return Object.fromEntries(names.map((name) => [name, $[name]])) as Pick<Row, Name>;
}
