import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { wordsIn } from '../../support/languages.ts';
import { startPushService } from '../../support/push-service.ts';
import { rawRequest } from '../../support/raw-request.ts';
import { registerAt, signInAt } from '../../support/remote-player.ts';
import { startServer, type TestServer } from '../../support/server.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { waitFor } from '../../support/wait-for.ts';

const ENGLISH = wordsIn('en');
const TRANSLATIONS = {
  'pt-BR': {
    LANGUAGE: { tag: 'pt-BR', direction: 'ltr' },
    PREVIEWS: { ...ENGLISH.PREVIEWS, runTitle: '{name} fez {score}' },
  },
  ar: {
    LANGUAGE: { tag: 'ar', direction: 'rtl' },
    PUSH: { ...ENGLISH.PUSH, challenged: 'تحدٍّ من {from}' },
  },
};

const service = await startPushService();
let server: TestServer;
beforeAll(async () => {
  const site = temporaryFolder();
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), text);
  };
  for (const name of ['index.html', 'sw.js', 'manifest.webmanifest']) {
    write(name, 'en</head>');
    for (const language in TRANSLATIONS) write(`languages/${language}/${name}`, `${language}</head>`);
  }
  for (const [language, words] of Object.entries(TRANSLATIONS))
    write(`languages/${language}/words.json`, JSON.stringify({ ...ENGLISH, ...words }));
  server = await startServer({ args: ['--site', site, '--push-services', service.origin] });
});
afterAll(async () => {
  service.close();
  await server.stop();
});

const get = (path: string, headers = {}) => rawRequest(server.url, { path, headers });
const languageAt = async (path: string, headers = {}) =>
  String((await get(path, headers)).body).split('<')[0];

test.each([
  ['ar-EG,en;q=0.8', 'ar'],
  ['nl, PT-pt;q=0.9, en;q=0.8', 'pt-BR'],
  ['ar;q=0.2, en-GB', 'en'],
  ['ar;q=0, nl', 'en'],
  ['*', 'en'],
  [';;,=,../ar', 'en'],
])('Accept-Language: %s gets the pages and the manifest in %s', async (list, language) => {
  for (const path of ['/', '/settings', '/nowhere', '/manifest.webmanifest']) {
    const { headers, body } = await get(path, { 'accept-language': list });
    expect([String(body), headers['content-language']]).toEqual([`${language}</head>`, language]);
    expect(headers.vary).toContain('accept-language, cookie');
  }
});

test("a choice comes before the browser's list, and the address before both", async () => {
  const headers = { 'accept-language': 'ar', cookie: 'chompduel_language=pt-BR' };
  expect(await languageAt('/', headers)).toBe('pt-BR');
  expect(await languageAt('/?language=en', headers)).toBe('en');
  expect(await languageAt('/', { ...headers, cookie: 'chompduel_language=xx' })).toBe('ar');
});

test("a worker's address alone decides its language, and one that is gone becomes English", async () => {
  const headers = { 'accept-language': 'ar', cookie: 'chompduel_language=ar' };
  const paths = ['/sw.js', '/sw.js?language=pt-BR', '/sw.js?language=de'];
  expect(await Promise.all(paths.map((path) => languageAt(path, headers)))).toEqual(['en', 'pt-BR', 'en']);
});

test("a copy kept in one language is not taken for another's", async () => {
  const { etag } = (await get('/', { 'accept-language': 'ar' })).headers;
  expect((await get('/', { 'accept-language': 'ar', 'if-none-match': etag })).status).toBe(304);
  expect((await get('/', { 'accept-language': 'pt', 'if-none-match': etag })).status).toBe(200);
  expect((await get('/languages/ar/index.html')).status).toBe(404);
});

test('a preview is in the language that is asked for, with its numbers', async () => {
  const { runId, stake } = await (await registerAt(server.url, 'Ann')).challenge(null);
  const { body } = await get(`/runs/${runId}`, { 'accept-language': 'pt-BR' });
  expect(String(body)).toContain(`content="Ann fez ${stake.toLocaleString('pt-BR')}"`);
});

test("each of a player's devices gets its alert in its own language, and the first release's in English", async () => {
  const player = await registerAt(server.url);
  const mailboxes = [];
  for (const language of ['ar', undefined, 'de']) {
    const mailbox = service.subscribe();
    const device = await signInAt(server.url, player.username);
    await device.call('PUT', '/push-subscription', { ...mailbox.subscription, language });
    mailboxes.push(mailbox);
  }
  await (await registerAt(server.url, '_bo')).challenge(player);

  const titles = mailboxes.map(({ pushes }) => waitFor('a push', () => pushes[0]?.payload.title));
  expect(await Promise.all(titles)).toEqual([
    'تحدٍّ من \u2068_bo\u2069',
    '_bo challenges you',
    '_bo challenges you',
  ]);
  const subscription = { ...mailboxes[0].subscription, language: '<b>' };
  expect((await player.call('PUT', '/push-subscription', subscription)).status).toBe(400);
});
