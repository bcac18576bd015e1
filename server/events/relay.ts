// Carries pokes between the processes that share a PostgreSQL database, through LISTEN/NOTIFY.
import { sql } from 'kysely';
import pg from 'pg';
import { gather } from '../base/gather.ts';
import { pause } from '../base/repeat.ts';
import { SECOND_MS } from '../base/time.ts';
import type { Services } from '../core/services.ts';
import { hangUpWithoutWaiting } from '../database/postgres-connection.ts';
import type { Streams } from './streams.ts';

const CHANNEL = 'chompduel_pokes';
/** A payload must stay under 8,000 bytes. */
const PLAYERS_PER_NOTIFY = 200;
/** A connection that only listens would never notice that the other side has gone silent. */
const ASK_EVERY_MS = 2 * SECOND_MS;

export interface Relay {
  /** Pokes these players in every other process. */
  send(playerIds: Iterable<string>): void;
  /** Passes the others' pokes to this process's streams, until it stops or the connection is lost. */
  receive(streams: Streams, stopping: AbortSignal): Promise<void>;
}

export function createRelay(
  { database, log, randomHex }: Services,
  listenUrl: string,
  patienceMs: number,
): Relay {
  const ownName = randomHex(16);
  const notify = (playerIds: string[]): Promise<unknown> =>
    sql`select pg_notify(${CHANNEL}, ${[ownName, ...playerIds].join(' ')})`.execute(database.db);

  async function listen(client: pg.Client, streams: Streams, stopping: AbortSignal): Promise<void> {
    let hasHeard = false;
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...playerIds] = payload.split(' ');
      if (sender === ownName) hasHeard = true;
      else streams.poke(playerIds);
    });
    await client.query(`listen ${CHANNEL}`);
    // Whatever was sent while nobody listened is gone, so anyone may have missed a poke.
    streams.poke();
    // A pooler in transaction mode accepts `listen` and then passes nothing on, which only an echo can show.
    await notify([]);

    for (let round = 1; await pause(ASK_EVERY_MS, stopping).then(() => !stopping.aborted); round++) {
      const wasHeardUnasked = hasHeard;
      await client.query(`listen ${CHANNEL}`);
      if (round === 1 && !wasHeardUnasked) {
        log.warn('pokes will not cross between processes; behind a pooler, set --listen-url');
      }
    }
  }

  return {
    send: gather(PLAYERS_PER_NOTIFY, (playerIds: string[]) => {
      notify(playerIds).catch((err) => log.error({ err }, 'relaying pokes failed'));
    }),

    async receive(streams, stopping) {
      const client = new pg.Client({
        connectionString: listenUrl,
        connectionTimeoutMillis: patienceMs,
        query_timeout: patienceMs,
      });
      client.on('error', (err) => log.warn({ err }, 'lost the connection that listens for pokes'));
      try {
        await client.connect();
        hangUpWithoutWaiting(client);
        await listen(client, streams, stopping);
      } finally {
        await client.end();
      }
    },
  };
}
