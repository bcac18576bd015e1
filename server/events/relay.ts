// Carries pokes between the processes that share a PostgreSQL database, through LISTEN/NOTIFY.
import { once } from 'node:events';
import { sql } from 'kysely';
import pg from 'pg';
import { gather } from '../base/gather.ts';
import type { Services } from '../core/services.ts';
import type { Streams } from './streams.ts';

const CHANNEL = 'chompduel_pokes';
/** A payload must stay under 8,000 bytes. */
const PLAYERS_PER_NOTIFY = 200;
const CONNECT_TIMEOUT_MS = 10_000;
const KEEP_ALIVE_MS = 10_000;

export interface Relay {
  /** Pokes these players in every other process. */
  send(playerIds: Iterable<string>): void;
  /** Passes the others' pokes to this process's streams, until it stops or the connection is lost. */
  receive(streams: Streams, stopping: AbortSignal): Promise<void>;
}

export function createRelay({ database, log, randomHex }: Services, url: string): Relay {
  const ownName = randomHex(16);
  return {
    send: gather(PLAYERS_PER_NOTIFY, (playerIds: string[]) => {
      sql`select pg_notify(${CHANNEL}, ${[ownName, ...playerIds].join(' ')})`
        .execute(database.db)
        .catch((err) => log.error({ err }, 'relaying pokes failed'));
    }),

    async receive(streams, stopping) {
      const client = new pg.Client({
        connectionString: url,
        connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
        keepAlive: true,
        keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
      });
      client.on('error', (err) => log.warn({ err }, 'lost the connection that listens for pokes'));
      client.on('notification', ({ payload = '' }) => {
        const [sender, ...playerIds] = payload.split(' ');
        if (sender !== ownName) streams.poke(playerIds);
      });
      try {
        await client.connect();
        await client.query(`listen ${CHANNEL}`);
        // Whatever was sent while nobody listened is gone, so anyone may have missed a poke.
        streams.poke();
        // An error has been logged above, and an abort is the way to stop.
        await once(client, 'end', { signal: stopping }).catch(() => {});
      } finally {
        await client.end();
      }
    },
  };
}
