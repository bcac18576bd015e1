// Statements run in the order in which they were sent, and one that fails dooms those that follow. So a
// write whose result nobody reads travels with the next read or with the commit, and fails there.
import { CompiledQuery, type QueryResult, SelectQueryNode } from 'kysely';
import { SECOND_MS } from '../base/time.ts';
import type { Db } from './database.ts';
import { kyselyOver, type Query } from './kysely-over.ts';
import type { Pool } from './postgres-pool.ts';

/** PostgreSQL gives up this much before we do, so that a slow statement is not taken for a dead connection. */
const HEAD_START_MS = 500;
/** A transaction waits for nothing but its own queries, so even a long one that idles like this has lost its process. */
const MAX_IDLE_MS = 10 * SECOND_MS;

const COMMIT = CompiledQuery.raw('commit');
const ROLLBACK = CompiledQuery.raw('rollback');

/** Set for each transaction, since a pooler refuses them for a connection, or passes them on to strangers. */
const beginWith = (patienceMs: number): Query =>
  CompiledQuery.raw(`begin;
    set local statement_timeout = ${patienceMs - HEAD_START_MS};
    set local idle_in_transaction_session_timeout = ${Math.min(patienceMs + HEAD_START_MS, MAX_IDLE_MS)}`);

export async function inTransaction<Result>(
  pool: Pool,
  patienceMs: number,
  work: (trx: Db) => Promise<Result>,
): Promise<Result> {
  const connection = await pool.lend(patienceMs);
  let isOver = false;
  /** Of all that has been sent. It rejects with the first failure, which is the cause of any others. */
  let lastAnswer: Promise<QueryResult<unknown>> = Promise.resolve({ rows: [] });

  function send(query: Query): typeof lastAnswer {
    if (isOver) throw new Error('The transaction has ended.');
    const answer = connection.execute(query);
    lastAnswer = lastAnswer.then(() => answer);
    // A failure may come before anybody waits for it.
    for (const each of [answer, lastAnswer]) each.catch(() => {});
    return lastAnswer;
  }

  try {
    const begun = send(beginWith(patienceMs));
    const trx = kyselyOver('postgres', async (query) => {
      // Were the transaction not to begin, a write would commit by itself.
      if (!SelectQueryNode.is(query.query)) await begun;
      const answer = send(query);
      return query.isUnread ? { rows: [] } : answer;
    });
    const result = await work(trx);
    const committed = send(COMMIT);
    isOver = true;
    await committed;
    return result;
  } catch (error) {
    isOver = true;
    await connection.execute(ROLLBACK).catch(connection.discard);
    throw error;
  } finally {
    connection.release();
  }
}
