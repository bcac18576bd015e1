import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';

/** A request with exactly this path and these headers, and its reply undecoded. `fetch` tidies all three. */
export async function rawRequest(url: string, options: https.RequestOptions = {}, body?: string) {
  const request = (url.startsWith('https') ? https : http)
    .request(url, { agent: false, ...options })
    .end(body);
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}
