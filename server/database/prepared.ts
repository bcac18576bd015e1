import {
  type Compilable,
  type CompiledQuery,
  type Expression,
  type OperationNode,
  SelectQueryNode,
  sql,
  type SqlBool,
  ValueNode,
} from 'kysely';
import { type Db, type Dialect, dialectOf } from './database.ts';
import type { Query } from './kysely-over.ts';

/** Stands in a query for the argument of that name. To Kysely and the compiler it is an expression, not a value. */
class Placeholder<Value> implements Expression<Value> {
  declare readonly expressionType: Value | undefined;
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }

  toOperationNode(): OperationNode {
    return ValueNode.create(this);
  }

  /** The compiler lets any object into a string, so this is caught when the query is built. */
  [Symbol.toPrimitive](): never {
    throw new TypeError(`The placeholder ${this.name} has no value. Compute an argument instead.`);
  }
}

export type Placeholders<Args> = { readonly [Name in keyof Args]-?: Expression<Args[Name]> };

const placeholders: unknown = new Proxy({}, { get: (_, name: string) => new Placeholder(name) });

let queriesBuilt = 0;

/** A query that is built once for each dialect, since building one costs several times as much as running it. */
export function prepared<Args, Row>(
  build: (db: Db, $: Placeholders<Args>) => Compilable<Row>,
): (db: Db, args: Args) => Promise<Row[]> {
  const queries: Partial<Record<Dialect, Query>> = {};
  return async (db, args) => {
    const dialect = dialectOf(db);
    const query = (queries[dialect] ??= describe(build(db, placeholders as Placeholders<Args>).compile()));
    const parameters = query.parameters.map((parameter) => {
      const value = parameter instanceof Placeholder ? args[parameter.name as keyof Args] : parameter;
      return dialect === 'sqlite' && Array.isArray(value) ? JSON.stringify(value) : value;
    });
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

function describe({ sql, parameters, query, queryId }: CompiledQuery): Query {
  const isUnread = !SelectQueryNode.is(query) && !('returning' in query);
  return { sql, parameters: [...parameters], query, queryId, name: `q${++queriesBuilt}`, isUnread };
}

/** For a prepared query: `column in (…)` as one statement for lists of any length. */
export function isAmong(db: Db, column: string, list: Expression<string[] | number[]>): Expression<SqlBool> {
  return dialectOf(db) === 'sqlite'
    ? sql`${sql.ref(column)} in (select value from json_each(${list}))`
    : sql`${sql.ref(column)} = any(${list})`;
}

/** For a prepared insert: every column of a row, each with its placeholder. */
export function columns<Row, Name extends keyof Row>($: Row, ...names: Name[]): Pick<Row, Name> {
  return Object.fromEntries(names.map((name) => [name, $[name]])) as Pick<Row, Name>;
}
