// A pool of connections that never waits for ever. A paused database, or the old side of a failover,
// closes nothing and says nothing, so silence has to be timed here.
import pg from 'pg';
import type { Logger } from 'pino';
import { DatabaseUnavailable } from './database.ts';
import type { Execute } from './kysely-over.ts';
import { classify, executorOn, hangUpWithoutWaiting, socketOf } from './postgres-connection.ts';

const MAX_CONNECT_MS = 10_000;
/** After a silence, queries fail at once for this long, so that no request sits through two of them. */
const REST_MS = 1000;

/** So that the plans which it keeps follow the tables, as those grow and are migrated. */
const MAX_CONNECTION_SECONDS = 300;

interface Connection {
  execute: Execute;
  /** Keeps it from being lent again. */
  discard(this: void): void;
  release(this: void): void;
}

export interface Pool {
  /** The connection is given up once it has been silent for this long. */
  lend(patienceMs: number): Promise<Connection>;
  end(): Promise<void>;
}

export function createPool(url: string, log: Logger, connectMs: number): Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: Math.min(connectMs, MAX_CONNECT_MS),
    maxLifetimeSeconds: MAX_CONNECTION_SECONDS,
    pipeline: true,
    types: numberTypes(),
  });
  const idle = new Set<pg.Client>();
  const executors = new WeakMap<pg.Client, Execute>();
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

  async function lend(patienceMs: number): Promise<Connection> {
    const askedAt = performance.now();
    const client = askedAt < restsUntil ? undefined : await pool.connect().catch(classify);
    if (!client || askedAt < restsUntil) {
      client?.release();
      throw new DatabaseUnavailable(new Error('It went silent'));
    }
    idle.delete(client);
    const socket = socketOf(client).setTimeout(patienceMs);
    function release(): void {
      if (!socket.setTimeout(0).destroyed) idle.add(client!);
      client!.release(socket.destroyed);
    }
    try {
      if (!executors.has(client)) executors.set(client, await executorOn(client));
    } catch (error) {
      release();
      throw error;
    }
    return { execute: executors.get(client)!, discard: () => socket.destroy(), release };
  }

  return { lend, end: () => pool.end() };
}

/** These come as strings by default. No time, score or sum of ours is too large for a number. */
function numberTypes(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return types;
}
