// Stands between a browser and the server on loopback, to play a bad network, a portal or a strict proxy.
import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Mutation } from '../../shared/protocol/mutations.ts';

export interface Exchange {
  path: string;
  body: Buffer;
  /** Those of a sync. Any other request has none. */
  mutations: Mutation[];
  response: ServerResponse;
  /** Sends the request on. The reply is the rule's to `relay`, or to lose. */
  forward(): Promise<IncomingMessage>;
  relay(reply: IncomingMessage): void;
}

type Rule = (exchange: Exchange) => unknown;

export const pass: Rule = async ({ forward, relay }) => relay(await forward());

/** `target` is the server's origin, or chooses one by a request's path. */
export async function startProxy(target: string | ((path: string) => string)) {
  const targetOf = typeof target === 'string' ? () => target : target;
  let rule = pass;
  const forwarded: Mutation[] = [];

  async function handle(incoming: IncomingMessage, response: ServerResponse) {
    const { url: path = '/', method, headers } = incoming;
    const body = await buffer(incoming);
    const mutations = path === '/api/v1/sync' ? JSON.parse(body.toString()).mutations : [];
    await rule({
      path,
      body,
      mutations,
      response,
      async forward() {
        forwarded.push(...mutations);
        const [reply] = await once(request(targetOf(path) + path, { method, headers }).end(body), 'response');
        return reply;
      },
      relay(reply) {
        response.writeHead(reply.statusCode!, reply.headers).flushHeaders();
        pipeline(reply, response, () => {});
      },
    });
  }

  const server = createServer((incoming, response) => {
    handle(incoming, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    url: `http://127.0.0.1:${port}`,
    port,
    /** Every mutation that reached the server, repeats included. */
    forwarded,
    /** Decides what becomes of each request from now on. A rule that does nothing leaves it hanging. */
    use(next: Rule) {
      rule = next;
    },
    close() {
      server.close().closeAllConnections();
    },
  };
}
