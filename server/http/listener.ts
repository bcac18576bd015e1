import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { type AddressInfo, isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import type { Logger } from 'pino';
import { failingAs } from '../base/failures.ts';
import { onEachInTurn } from './pipelining.ts';
import { loggedPath } from './logged-path.ts';

/** Longer than a proxy keeps an idle connection, so that it never sends into one that is closing. */
const KEEP_ALIVE_MS = 125_000;
/** A request or a reply that makes no progress for this long is dropped. A stream of events has a heartbeat. */
const SILENCE_MS = 60_000;
const HANDSHAKE_MS = 10_000;
const SHUTDOWN_GRACE_MS = 5000;

export interface Address {
  host: string;
  port: number;
  tlsCert?: string;
  tlsKey?: string;
}

export interface Listener {
  url: string;
  /** Takes no more requests, and gives those in progress a few seconds to finish. */
  close(): Promise<void>;
}

export async function listen(
  fetch: Parameters<typeof getRequestListener>[0],
  address: Address,
  log: Logger,
  silenceMs = SILENCE_MS,
): Promise<Listener> {
  const server = await failingAs('Cannot use the TLS certificate and key', () => createServer(address));
  server.setTimeout(silenceMs);
  // Hono would give the rest of a refused body half a second, and then cut a connection that it said would
  // stay. Node reads it to its end, within its own limit of five minutes for a request.
  const answer = getRequestListener(fetch, { autoCleanupIncoming: false });
  let unanswered = 0;

  onEachInTurn(server, (request, response) => {
    unanswered++;
    response.on('close', () => unanswered--);
    if (!server.listening) response.setHeader('connection', 'close');
    if (log.isLevelEnabled('debug')) logWhenAnswered(response, log);
    void answer(request, response);
  });

  const host = isIPv6(address.host) ? `[${address.host}]` : address.host;
  await failingAs(`Cannot listen on ${host}:${address.port}`, () =>
    once(server.listen(address.port, address.host), 'listening'),
  );

  return {
    url: `${address.tlsCert ? 'https' : 'http'}://${host}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close();
      const deadline = performance.now() + SHUTDOWN_GRACE_MS;
      while (unanswered > 0 && performance.now() < deadline) await sleep(10);
      server.closeAllConnections();
    },
  };
}

function createServer({ tlsCert, tlsKey }: Address): http.Server {
  const options = { keepAliveTimeout: KEEP_ALIVE_MS };
  if (!tlsCert || !tlsKey) return http.createServer(options);
  const credentials = { cert: readFileSync(tlsCert), key: readFileSync(tlsKey) };
  return https.createServer({ ...options, ...credentials, handshakeTimeout: HANDSHAKE_MS });
}

function logWhenAnswered(response: http.ServerResponse, log: Logger): void {
  const start = performance.now();
  const { method, url = '' } = response.req;
  response.on('close', () => {
    const status = response.statusCode;
    log.debug(
      { method, path: loggedPath(url, status), status, ms: Math.round(performance.now() - start) },
      'request',
    );
  });
}
