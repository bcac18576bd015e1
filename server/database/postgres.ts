import pg from 'pg';
import type { Logger } from 'pino';
import { MINUTE_MS } from '../base/time.ts';
import { nextTurn } from '../base/turns.ts';
import type { Database } from './database.ts';
import { type Execute, kyselyOver, type Query } from './kysely-over.ts';
import { createPool, type Pool } from './postgres-pool.ts';
import { inTransaction } from './postgres-transaction.ts';

/** How long a statement may take when only the host is waiting. */
const LONG_PATIENCE_MS = 30 * MINUTE_MS;

const MAX_TRIES = 5;
const DEADLOCK = '40P01';
const UNIQUE_VIOLATION = '23505';

/** Connects at the first query, and changes nothing. */
export function connectPostgres(url: string, log: Logger, patienceMs = LONG_PATIENCE_MS): Database {
  const pool = createPool(url, log, patienceMs);
  return {
    dialect: 'postgres',
    db: kyselyOver('postgres', outsideTransactions(pool, patienceMs)),
    transaction: (work) => retrying(() => inTransaction(pool, patienceMs, work)),
    longTransaction: (work) => retrying(() => inTransaction(pool, LONG_PATIENCE_MS, work)),
    close: () => pool.end(),
  };
}

/** Prepared queries are the quick ones, so those of one turn of the event loop share a connection and a round trip. */
function outsideTransactions(pool: Pool, patienceMs: number): Execute {
  const waiting: Query[] = [];
  let answersToWaiting: Promise<ReturnType<Execute>[]>;

  async function sendTogether(queries: Query[]): Promise<ReturnType<Execute>[]> {
    const connection = await pool.lend(patienceMs);
    const answers = queries.map(connection.execute);
    void Promise.allSettled(answers).then(connection.release);
    return answers;
  }

  return async (query) => {
    if (!query.name) return (await sendTogether([query]))[0];
    if (waiting.length === 0) answersToWaiting = nextTurn().then(() => sendTogether(waiting.splice(0)));
    const index = waiting.push(query) - 1;
    return (await answersToWaiting)[index];
  };
}

async function retrying<Result>(transaction: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await transaction();
    } catch (error) {
      if (!isLostRace(error) || tries === MAX_TRIES) throw error;
    }
  }
}

/**
 * A unique violation is a lost race too: the work looks before it inserts, so on its next try it
 * finds the winner's row, and gives the answer that it would have given a moment later. Only a receipt is
 * looked for before the transaction, so no other try would help there.
 */
function isLostRace(error: unknown): boolean {
  if (!(error instanceof pg.DatabaseError)) return false;
  return error.code === DEADLOCK || (error.code === UNIQUE_VIOLATION && error.table !== 'receipts');
}
