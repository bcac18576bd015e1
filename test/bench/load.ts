// Load over raw sockets on loopback. `fetch` costs more than the routes that it would measure.
import { connect } from 'node:net';

export const CONNECTIONS = 32;

/** One connection's side of the talk: its next request, or undefined to stop, and what it does with each reply. */
export interface Client {
  request(): string | undefined;
  onReply?(body: string): void;
}

interface Load {
  perSecond: number;
  latenciesMs: number[];
}

export function httpRequest(path: string, cookie: string, json?: string): string {
  const head = `${json ? 'POST' : 'GET'} /api/v1${path} HTTP/1.1\r\nHost: localhost\r\nCookie: ${cookie}\r\n`;
  if (!json) return `${head}\r\n`;
  return `${head}Content-Type: application/json\r\nContent-Length: ${json.length}\r\n\r\n${json}`;
}

/** Each client sends its next request as soon as it has a reply. Any status but 200 is an error. */
export async function drive(port: number, clients: Client[], seconds: number): Promise<Load> {
  const start = performance.now();
  const latenciesMs: number[] = [];
  await Promise.all(clients.map((client) => converse(port, client, start + seconds * 1000, latenciesMs)));
  return { perSecond: (1000 * latenciesMs.length) / (performance.now() - start), latenciesMs };
}

function converse(port: number, client: Client, stopAt: number, latenciesMs: number[]): Promise<void> {
  return new Promise((resolve, reject) => {
    const socket = connect({ port, host: '127.0.0.1', noDelay: true }).setEncoding('latin1');
    let received = '';
    let sentAt = 0;

    function sendNext() {
      sentAt = performance.now();
      const request = sentAt < stopAt ? client.request() : undefined;
      if (request) socket.write(request, 'latin1');
      else socket.end(resolve);
    }

    function onData(chunk: string) {
      received += chunk;
      const bodyStart = received.indexOf('\r\n\r\n') + 4;
      const length = Number(/content-length: (\d+)/i.exec(received)?.[1]);
      if (bodyStart < 4 || received.length < bodyStart + length) return;
      if (!received.startsWith('HTTP/1.1 200')) throw new Error(`The server answered: ${received}`);
      latenciesMs.push(performance.now() - sentAt);
      client.onReply?.(received.slice(bodyStart));
      received = '';
      sendNext();
    }

    socket.on('connect', sendNext).on('data', onData).on('error', reject);
  });
}

export interface Account {
  id: string;
  cookie: string;
}

export type Device = ReturnType<typeof syncingDevice>;

/** A device that keeps its cursor, and insists that every mutation that it sends is applied. */
export function syncingDevice({ id, cookie }: Account) {
  let cursor: string | null = null;
  return (nextMutations: () => object[] | undefined): Client => {
    let sent = 0;
    return {
      request() {
        const mutations = nextMutations();
        sent = mutations?.length ?? 0;
        return mutations && httpRequest('/sync', cookie, JSON.stringify({ userId: id, cursor, mutations }));
      },
      onReply(body) {
        if (body.split('"status":"applied"').length - 1 !== sent) throw new Error(`Not applied: ${body}`);
        cursor = /"cursor":"([^"]+)"/.exec(body)![1];
      },
    };
  };
}
