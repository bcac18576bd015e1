import { sql } from 'kysely';
import type { Logger } from 'pino';
import { MINUTE_MS, SECOND_MS } from '../base/time.ts';
import type { Database, Db } from '../database/database.ts';
import { lostBetween, type Mark, storedMark } from './mark.ts';

export interface Clock {
  /** It stands still at the mark from the instant of a jump until the lost time has been given back. */
  now(): number;
  /** The mark that is stored, and the one that the time calls for. */
  read(): Promise<{ last: Mark; next: Mark }>;
  /** Each of its transactions first reads the mark, which another process may have moved with the deadlines. */
  database: Database;
}

interface Sources {
  database: Database;
  log: Logger;
  /** The system's clock. */
  now(): number;
}

/** The database must have a mark. On PostgreSQL the time is the database's, so that all processes agree on it. */
export async function openClock({ database, log, now }: Sources, offsetMs: number): Promise<Clock> {
  let last: Mark;
  let skewMs = 0;
  const current = (): Mark => ({ at: now() + skewMs, offsetMs });

  async function follow(db: Db): Promise<void> {
    last = (await storedMark.read(db))!;
  }

  async function read(): Promise<{ last: Mark; next: Mark }> {
    await follow(database.db);
    if (database.dialect === 'sqlite') return { last, next: current() };
    const before = now();
    const at = await timeOfPostgres(database.db);
    const measured = skewOf(at, before, now());
    if (Math.abs(measured) > MINUTE_MS && Math.abs(measured - skewMs) > MINUTE_MS) {
      const secondsAhead = Math.round(-measured / SECOND_MS);
      log.warn({ secondsAhead }, "this machine's clock differs from PostgreSQL's, which is used instead");
    }
    skewMs = measured;
    return { last, next: { at, offsetMs } };
  }

  await read();
  return {
    now() {
      const next = current();
      return next.at + offsetMs - lostBetween(last, next);
    },
    read,
    database: {
      ...database,
      transaction: (work) => database.transaction((trx) => follow(trx).then(() => work(trx))),
    },
  };
}

/** The least difference that explains a time which was told between two readings of our own clock. */
function skewOf(told: number, before: number, after: number): number {
  return told - Math.min(Math.max(told, before), after);
}

async function timeOfPostgres(db: Db): Promise<number> {
  const { rows } = await sql<{ at: number }>`
    select (extract(epoch from clock_timestamp()) * 1000)::bigint as at
  `.execute(db);
  return rows[0].at;
}
