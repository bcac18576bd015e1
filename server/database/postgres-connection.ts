// Queries on one connection, which are sent without waiting for the answers to those before.
import type { Socket } from 'node:net';
import { CompiledQuery } from 'kysely';
import pg from 'pg';
import { DatabaseUnavailable } from './database.ts';
import type { Execute } from './kysely-over.ts';

/** The codes by which PostgreSQL and poolers say: not connected, too busy, too slow, or shutting down. */
const UNAVAILABLE_CODE = /^(08|57|53300|55P03|25P03)/;

const SELECT_PROCESS = CompiledQuery.raw('select pg_backend_pid() as id');

/**
 * Planning a query costs more than running it, so a connection keeps its plans. Behind a pooler it cannot, as
 * each transaction may meet another process. A pooler gives itself away by greeting with a made-up process id.
 */
export async function executorOn(client: pg.Client): Promise<Execute> {
  const socket = socketOf(client);
  let keepsPlans = false;

  const execute: Execute = async ({ sql, parameters, name }) => {
    // All that is sent before the next wait leaves in one packet.
    socket.cork();
    process.nextTick(() => socket.uncork());
    const query = { text: sql, values: parameters as unknown[], name: keepsPlans ? name : undefined };
    // Several statements in one text give a list of results.
    const { rows, rowCount } = [await client.query(query).catch(classify)].flat().at(-1)!;
    return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
  };

  const [{ id }] = (await execute(SELECT_PROCESS)).rows as { id: number }[];
  keepsPlans = 'processID' in client && client.processID === id;
  return execute;
}

/** By itself, pg keeps a connection that it has ended, and so the process, until the other side ends it too. */
export function hangUpWithoutWaiting(client: pg.Client): void {
  const socket = socketOf(client);
  socket.once('finish', () => socket.destroy());
}

export function socketOf(client: pg.Client): Socket {
  return client.connection.stream as Socket;
}

export function classify(error: unknown): never {
  const isAnswer = error instanceof pg.DatabaseError && !UNAVAILABLE_CODE.test(error.code ?? '');
  throw isAnswer ? error : new DatabaseUnavailable(error);
}
