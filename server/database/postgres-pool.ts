// A pool of connections that never waits for ever. A paused database, or the old side of a failover,
// closes nothing and says nothing, so silence has to be timed here.
import type { Socket } from 'node:net';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { DatabaseUnavailable } from './database.ts';

const MAX_CONNECT_MS = 10_000;
/** After a silence, queries fail at once for this long, so that no request sits through two of them. */
const REST_MS = 1000;

/** The codes by which PostgreSQL and poolers say: not connected, too busy, too slow, or shutting down. */
const UNAVAILABLE_CODE = /^(08|57|53300|55P03|25P03)/;

export interface Pool {
  /** The pool for Kysely. A connection from it is given up once it has been silent for this long. */
  withPatience(patienceMs: number): PostgresPool;
  end(): Promise<void>;
}

export function createPool(url: string, log: Logger, connectMs: number): Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: Math.min(connectMs, MAX_CONNECT_MS),
    types: numberTypes(),
  });
  const idle = new Set<pg.Client>();
  let restsUntil = 0;

  function giveUp(client: pg.Client): void {
    restsUntil = performance.now() + REST_MS;
    // The idle ones are as old, and finding each of them dead in turn would fail as many requests.
    for (const each of [client, ...idle]) socketOf(each).destroy(new Error('It went silent'));
  }

  pool.on('connect', (client) => {
    hangUpWithoutWaiting(client);
    socketOf(client).on('timeout', () => giveUp(client));
    client.on('end', () => idle.delete(client));
    // Unheard, this event or the pool's would end the process. The pool opens new connections by itself.
    client.on('error', ({ message }) => log.warn({ reason: message }, 'lost a connection to PostgreSQL'));
  });
  pool.on('error', () => {});

  async function lend(patienceMs: number): Promise<PostgresPoolClient> {
    const askedAt = performance.now();
    const client = askedAt < restsUntil ? undefined : await pool.connect().catch(classify);
    if (!client || askedAt < restsUntil) {
      client?.release();
      throw new DatabaseUnavailable(new Error('It went silent'));
    }
    idle.delete(client);
    socketOf(client).setTimeout(patienceMs);
    const query = (sql: string, parameters: unknown[]): unknown =>
      client.query(sql, parameters).catch(classify);
    return {
      query: query as PostgresPoolClient['query'],
      release(isBroken?: boolean) {
        if (!socketOf(client).setTimeout(0).destroyed) idle.add(client);
        client.release(isBroken);
      },
    };
  }

  const end = (): Promise<void> => pool.end();
  return { withPatience: (patienceMs) => ({ connect: () => lend(patienceMs), end }), end };
}

/** By itself, pg keeps a connection that it has ended, and so the process, until the other side ends it too. */
export function hangUpWithoutWaiting(client: pg.Client): void {
  const socket = socketOf(client);
  socket.once('finish', () => socket.destroy());
}

function socketOf(client: pg.Client): Socket {
  return client.connection.stream as Socket;
}

function classify(error: unknown): never {
  const isAnswer = error instanceof pg.DatabaseError && !UNAVAILABLE_CODE.test(error.code ?? '');
  throw isAnswer ? error : new DatabaseUnavailable(error);
}

/** These come as strings by default. No time, score or sum of ours is too large for a number. */
function numberTypes(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return types;
}
