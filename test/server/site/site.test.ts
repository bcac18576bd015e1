import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createContent } from '../../../server/site/content.ts';
import { COMPRESSED_FOLDER, compressedName } from '../../../server/site/files.ts';
import { PAGE_PATHS } from '../../../shared/protocol/pages.ts';
import { rawRequest } from '../../support/raw-request.ts';
import { callApi, registerAt } from '../../support/remote-player.ts';
import { startServer, type TestServer } from '../../support/server.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';

// These servers hash and compress at full strength.
vi.stubEnv('NODE_OPTIONS', '');
afterAll(() => void vi.unstubAllEnvs());

const INLINE = 'chomp();';
const SHELL = `<html><head></head><script data-src="/assets/first.js">${INLINE}</script><script>other()</script></html>`;
const SCRIPT = 'console.log("chomp");'.repeat(100);
const FILES = {
  'index.html': SHELL,
  'sw.js': SCRIPT,
  'assets/main-1a2b.js': SCRIPT,
  'assets/pilot-worker-3c4d.js': SCRIPT,
  'assets/packed-5e6f.js': 'packed();',
  'preview.png': 'png',
};
/** Unlike what the server would make of that file, so that the two can be told apart. */
const PACKED = brotliCompressSync('packed( );');
const PACKED_NAME = compressedName(createContent(Buffer.from('packed();'), '', 0));

let server: TestServer;
beforeAll(async () => {
  const site = join(temporaryFolder(), 'web');
  mkdirSync(join(site, 'assets'), { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(site, name), text);
  mkdirSync(join(site, COMPRESSED_FOLDER));
  writeFileSync(join(site, PACKED_NAME), PACKED);
  writeFileSync(join(site, '../outside.txt'), 'outside');
  server = await startServer({ args: ['--site', site, '--trust-proxy'] });
});
afterAll(() => server.stop());

const get = (path: string, headers = {}) => rawRequest(server.url, { path, headers });
const page = async (path: string, headers = {}) => String((await get(path, headers)).body);

describe('files', () => {
  test.each([
    ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
    ['gzip, br;q=0', 'gzip', gunzipSync],
    ['identity', undefined, String],
  ])('for Accept-Encoding: %s come as %s', async (accepted, encoding, decode) => {
    const { headers, body } = await get('/assets/main-1a2b.js', { 'accept-encoding': accepted });
    expect([headers['content-encoding'], headers.vary]).toEqual([encoding, 'accept-encoding']);
    expect(String(decode(body))).toBe(SCRIPT);
  });

  test('that the build has compressed come in that form, which has no address of its own', async () => {
    expect((await get('/assets/packed-5e6f.js', { 'accept-encoding': 'br' })).body).toEqual(PACKED);
    expect((await get(`/${PACKED_NAME}`)).status).toBe(404);
  });

  test('with hashed names are kept for good, and the others are revalidated', async () => {
    expect((await get('/assets/main-1a2b.js')).headers['cache-control']).toContain('immutable, no-transform');
    for (const path of ['/', '/sw.js', '/preview.png']) {
      const { headers } = await get(path);
      expect(headers['cache-control']).toBe('no-cache, no-transform');
      expect((await get(path, { 'if-none-match': headers.etag })).status).toBe(304);
      expect((await get(path, { 'if-none-match': 'W/"older"' })).status).toBe(200);
    }
  });

  test("that run as a page or a worker carry a policy which allows no inline script but the build's", async () => {
    const hash = createHash('sha256').update(INLINE).digest('base64');
    for (const path of ['/', '/index.html', '/nowhere', '/sw.js', '/assets/pilot-worker-3c4d.js']) {
      const { headers } = await get(path);
      const rules = String(headers['content-security-policy']).split('; ');
      expect(rules.filter((rule) => /^(default|script)-src/.test(rule))).toEqual([
        "default-src 'self'",
        ...(path.endsWith('.js') ? [] : [`script-src 'self' 'sha256-${hash}'`]),
      ]);
      expect(headers['x-content-type-options']).toBe('nosniff');
    }
  });

  test.each(['/assets/old-9z9z.js', '/assets/', '/favicon.ico', '/../outside.txt', '/%2e%2e%2foutside.txt'])(
    'that are not in the site, such as %s, get a plain 404 that nobody keeps',
    async (path) => {
      const { status, body, headers } = await get(path);
      expect([status, String(body)]).toEqual([404, 'Not found']);
      expect(headers['cache-control']).toContain('no-store');
    },
  );
});

describe('the shell', () => {
  test.each([...PAGE_PATHS, '/?network', '/profile/', '/runs/%00', '/c/%E0%A4%A'])(
    'answers %s',
    async (path) => {
      const { status, body } = await get(path, { 'x-forwarded-for': '192.0.2.1' });
      expect([status, String(body)]).toEqual([200, SHELL]);
    },
  );

  test('answers an unknown page with 404, and never an unknown API route', async () => {
    const { status, body } = await get('/nowhere');
    expect([status, String(body)]).toEqual([404, SHELL]);
    expect(JSON.parse(await page('/api/v1/nowhere')).error.code).toBe('not_found');
  });
});

describe('the preview of', () => {
  test('an invitation and of a run says who and how much', async () => {
    const { code, runId, stake } = await (await registerAt(server.url, 'Ann')).challenge(null);
    const score = stake.toLocaleString('en-US');
    const invitation = await page(`/c/${code!.toLowerCase()}`);
    expect(invitation).toContain(`property="og:title" content="Ann challenges you for ${score} points"`);
    expect(invitation).toContain(`property="og:image" content="${server.url}/preview.png"`);
    expect(await page(`/runs/${runId}`)).toContain(`property="og:title" content="Ann scored ${score}"`);
  });

  test("a duel's link says who", async () => {
    const cat = await registerAt(server.url, 'Cat');
    await cat.duel(null);
    const [{ code }] = (await cat.state()).duels;
    expect(await page(`/d/${code}`)).toContain('property="og:title" content="Cat wants a duel"');
  });

  test('a run gives a display name as text, with its username', async () => {
    const player = await registerAt(server.url, 'Eve');
    await player.sync([{ type: 'profile.update', displayName: '"><b>x</b>$&' }]);
    const html = await page(`/runs/${(await player.challenge(null)).runId}`);
    expect(html).toContain('content="&quot;&gt;&lt;b&gt;x&lt;/b&gt;$&amp; (@Eve) scored');
  });

  test('a link keeps what the request says as text', async () => {
    const { runId } = await (await registerAt(server.url)).challenge(null);
    const html = await page(`/runs/${runId}`, { 'x-forwarded-host': '"><b>x</b>$&' });
    expect(html).toContain('og:url');
    expect(html).not.toContain('<b>');
    expect(html.match(/<\/head>/g)).toHaveLength(1);
  });

  test('a wrong code counts as a guess', async () => {
    const { code } = await (await registerAt(server.url)).challenge(null);
    const guesser = { 'x-forwarded-for': '192.0.2.2' };
    for (let guess = 0; guess < 10; guess++) expect(await page(`/c/000000000${guess}`, guesser)).toBe(SHELL);
    expect(await page(`/c/${code}`, guesser)).toBe(SHELL);
    expect((await callApi(server.url, 'GET', `/invites/${code}`, undefined, guesser)).status).toBe(429);
  });
});

test('/healthz answers', async () => {
  expect(JSON.parse(await page('/healthz'))).toEqual({ status: 'ok' });
});
