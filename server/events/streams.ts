// The open `/events` streams of this process. They are plain Node responses, which take half the
// memory of web streams, and they carry nothing but "sync now".
import type { ServerResponse } from 'node:http';
import type { Login } from '../logins/logins.ts';
import { isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import type { Services } from '../core/services.ts';

/** Under the minute after which proxies close a silent connection. */
export const HEARTBEAT_MS = 25_000;
export const MAX_STREAMS_PER_PLAYER = 20;
const LOGINS_PER_QUERY = 500;

const POKE = 'data: sync\n\n';
const HEARTBEAT = ':\n\n';
const HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-store, no-transform',
  // Tells nginx to pass each poke on at once.
  'x-accel-buffering': 'no',
};

const selectLiveLogins = prepared((db, $: Placeholders<{ ids: string[]; now: number }>) =>
  db
    .selectFrom('logins')
    .select('id')
    .where(isAmong(db, 'id', $.ids))
    .where('expires_at', '>', $.now),
);

interface Stream {
  loginId: string;
  response: ServerResponse;
}

export class Streams {
  readonly #byPlayer = new Map<string, Set<Stream>>();
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  open(login: Login, response: ServerResponse): void {
    if (response.closed) return;
    const stream = { loginId: login.id, response };
    const own = this.#byPlayer.get(login.playerId) ?? new Set();
    this.#byPlayer.set(login.playerId, own.add(stream));
    response.on('close', () => {
      own.delete(stream);
      if (own.size === 0) this.#byPlayer.delete(login.playerId);
    });

    // The oldest gives way: it is the likeliest to be a phone that vanished without a goodbye.
    if (this.#services.options.rateLimit) {
      for (const oldest of [...own].slice(0, -MAX_STREAMS_PER_PLAYER)) oldest.response.destroy();
    }
    // Node keeps the headers' text, which is in twenty pieces unless it has been sent by itself.
    response.writeHead(200, HEADERS).flushHeaders();
    // The first poke covers whatever happened while the device had no stream.
    response.write(POKE);
  }

  /** Pokes these players, or by default everyone. */
  poke(playerIds: Iterable<string> = this.#byPlayer.keys()): void {
    this.#send(playerIds, POKE).catch((err) => this.#services.log.error({ err }, 'poke failed'));
  }

  heartbeat(): Promise<void> {
    return this.#send(this.#byPlayer.keys(), HEARTBEAT);
  }

  endAll(): void {
    for (const { response } of this.#streamsOf(this.#byPlayer.keys())) response.end();
  }

  #streamsOf(playerIds: Iterable<string>): Stream[] {
    return [...playerIds].flatMap((playerId) => [...(this.#byPlayer.get(playerId) ?? [])]);
  }

  async #send(playerIds: Iterable<string>, text: string): Promise<void> {
    const streams = this.#streamsOf(playerIds);
    for (const { response } of streams) {
      // A device that has stopped reading already has a poke waiting.
      if (!response.writableEnded && !response.writableNeedDrain) response.write(text);
    }
    while (streams.length > 0) await this.#endSignedOut(streams.splice(0, LOGINS_PER_QUERY));
  }

  async #endSignedOut(streams: Stream[]): Promise<void> {
    const { database, now } = this.#services;
    const logins = await selectLiveLogins(database.db, {
      ids: streams.map(({ loginId }) => loginId),
      now: now(),
    });
    const signedIn = new Set(logins.map(({ id }) => id));
    for (const { loginId, response } of streams) if (!signedIn.has(loginId)) response.end();
  }
}
