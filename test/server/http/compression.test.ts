import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { Context } from 'hono';
import { describe, expect, test } from 'vitest';
import type { Call } from '../../../server/http/call.ts';
import { encodePieces, encodeReply, MAX_COMPRESSING } from '../../../server/http/compression.ts';
import { recording } from '../../support/api-player.ts';
import { believeRuns, hugeRun } from '../../support/floods.ts';
import { createFriends } from '../../support/world.ts';

const AS_BROWSERS_DO = { 'accept-encoding': 'gzip, deflate, br, zstd', 'sec-fetch-site': 'same-origin' };
const asItIs = (bytes: Buffer) => bytes;

async function annWithALongRun() {
  const { world, ann } = await createFriends('sqlite', { replay: believeRuns });
  await ann.sync(recording(hugeRun()));
  return async (path: string, headers = {}) => {
    const response = await world.fetch(`/api/v1${path}`, {
      headers: { cookie: ann.cookie, 'content-type': 'application/json', ...headers },
      ...(path === '/sync' && { method: 'POST', body: JSON.stringify({ userId: ann.id }) }),
    });
    const [encoding, vary] = ['content-encoding', 'vary'].map((name) => response.headers.get(name));
    return { encoding, vary, body: Buffer.from(await response.arrayBuffer()) };
  };
}

describe.each(['/sync', '/me/export'])('a large reply from %s', (path) => {
  test.each([
    [AS_BROWSERS_DO, 'br', brotliDecompressSync],
    [{ 'accept-encoding': 'gzip, br;q=0' }, 'gzip', gunzipSync],
    [{ 'accept-encoding': 'zstd' }, null, asItIs],
    [{ ...AS_BROWSERS_DO, 'sec-fetch-site': 'cross-site' }, null, asItIs],
    [{ ...AS_BROWSERS_DO, 'sec-fetch-site': 'same-site' }, null, asItIs],
  ])('for %o is encoded as %s', async (headers, encoding, decode) => {
    const ask = await annWithALongRun();
    const [plain, reply] = [await ask(path), await ask(path, headers)];
    expect([plain.encoding, plain.vary]).toEqual([null, 'accept-encoding']);
    expect([reply.encoding, reply.vary]).toEqual([encoding, 'accept-encoding']);
    expect(decode(reply.body).equals(plain.body)).toBe(true);
  });
});

test('a small reply is left alone', async () => {
  const ask = await annWithALongRun();
  expect(await ask('/auth/session', AS_BROWSERS_DO)).toMatchObject({ encoding: null, vary: null });
});

function browserCall() {
  const context = new Context(new Request('http://localhost', { headers: AS_BROWSERS_DO }));
  return { context, replyHeaders: {} } as Call;
}

test('only a few replies are compressed at once, and the rest do not wait for them', async () => {
  const json = JSON.stringify(hugeRun());
  const calls = Array.from({ length: MAX_COMPRESSING + 1 }, browserCall);
  const bodies = await Promise.all(calls.map(async (call) => encodeReply(call, json)));
  expect(bodies.map((body) => body === json)).toEqual([...Array(MAX_COMPRESSING).fill(false), true]);
  expect(calls.at(-1)!.replyHeaders).toEqual({ vary: 'accept-encoding' });
  expect((await encodeReply(browserCall(), json)).length).toBeLessThan(json.length);
});

test('pieces are made no faster than they are read, and no longer', async () => {
  const made = { count: 0, isOver: false };
  async function* pieces() {
    try {
      for (; made.count < 50; made.count++) yield randomBytes(500_000);
    } finally {
      made.isOver = true;
    }
  }
  const reader = encodePieces(browserCall(), pieces())[Symbol.asyncIterator]();
  await reader.next();
  await sleep(100);
  await reader.return!();
  await expect.poll(() => made.isOver).toBe(true);
  expect(made.count).toBeLessThan(2);
});

test('pieces that fail halfway do not pass for a whole reply', async () => {
  async function* pieces() {
    yield Buffer.from('[');
    throw new Error('The database went away.');
  }
  const reading = buffer(encodePieces(browserCall(), pieces()));
  await expect(reading).rejects.toThrow('went away');
});
