// One build twice on one host name: at its root, and under /game.
import { afterAll, expect, onTestFinished, test } from 'vitest';
import {
  button,
  launchChromium,
  openPhone,
  playAndGiveUp,
  register,
  relaunch,
  STILL,
  submitCredentials,
  waitForSync,
  waitForWorker,
} from '../support/browser.ts';
import { registerFriend } from '../support/market.ts';
import { startProxy } from '../support/proxy.ts';
import { startPushService } from '../support/push-service.ts';
import { signInAt } from '../support/remote-player.ts';
import { startServer } from '../support/server.ts';
import { go, link, words } from '../support/venue.ts';
import { waitFor } from '../support/wait-for.ts';

const service = await startPushService();
const [browser, root, game] = await Promise.all([
  launchChromium(),
  startServer(),
  startServer({ args: ['--base-path', 'game/', '--push-services', service.origin] }),
]);
const { origin } = new URL(game.url);
const host = await startProxy((path) => (path.startsWith('/game') ? origin : root.url));
afterAll(host.close);
afterAll(service.close);
afterAll(() => Promise.all([browser.close(), root.stop(), game.stop()]));

test('nothing is served outside the path', async () => {
  const get = (path: string) => fetch(origin + path, { redirect: 'manual' });
  for (const path of ['/', '/sw.js', '/healthz', '/api/v1/openapi.json', '/gamer/', '/settings']) {
    expect([path, (await get(path)).status]).toEqual([path, 404]);
  }
  expect((await get('/game/healthz')).status).toBe(200);
  expect((await get('/game?mode=rush')).headers.get('location')).toBe('/game/?mode=rush');
  expect((await (await get('/game/api/v1/openapi.json')).json()).servers).toEqual([{ url: '/game/api/v1' }]);

  const manifest = await (await get('/game/manifest.webmanifest')).json();
  expect(manifest).toMatchObject({ id: '/game/', start_url: '/game/', scope: '/game/' });
  for (const { src, url } of [...manifest.icons, ...manifest.screenshots, ...manifest.shortcuts]) {
    expect([src ?? url, (await get(src ?? url)).status]).toEqual([src ?? url, 200]);
  }
});

test('previews and pushes point below the path', async () => {
  const [eve, fay] = await Promise.all(['Eve', 'Fay'].map((name) => registerFriend(game.url, name)));
  const { code } = await eve.send(null);
  const page = await (await fetch(`${game.url}/c/${code}`)).text();
  expect(page).toContain(`content="${origin}/game/c/${code}"`);
  expect(page).toContain(`content="${origin}/game/preview.png"`);

  const mailbox = service.subscribe();
  await fay.call('PUT', '/push-subscription', mailbox.subscription);
  const { id } = await eve.send('Fay');
  expect((await waitFor('the push', () => mailbox.pushes[0])).payload.url).toBe(`/game/challenges/${id}`);
});

test('two installations share nothing, and the one under a path works offline', async () => {
  const atRoot = await openPhone(browser, host.url, STILL);
  const context = atRoot.context();
  onTestFinished(() => context.close());
  await register(atRoot, 'Ada');
  await waitForWorker(atRoot);
  await atRoot.close();

  // The root's worker has this page until its own comes, and must not be handed the run.
  const strays: string[] = [];
  context.on('request', (request) => {
    if (!request.serviceWorker() && !request.url().startsWith(`${host.url}/game`)) strays.push(request.url());
  });
  let page = await relaunch(atRoot, '/game/');
  const first = await playAndGiveUp(page);
  const { code } = await (await registerFriend(game.url, 'Bob')).send(null);
  await go(page, `/game/c/${code}`);
  await expect.poll(words(page)).toContain('Bob');
  await go(page, '/game/register');
  await submitCredentials(page, 'Register', 'Cyd');
  await waitForSync(page);
  await waitFor('its own worker', () =>
    page.evaluate(() => navigator.serviceWorker.controller?.scriptURL.endsWith('/game/sw.js')),
  );
  expect(await button(page, 'Update').count()).toBe(0);

  await context.setOffline(true);
  page = await relaunch(page, '/game/tour');
  await link(page, /^Stage 1\b/).waitFor();
  const links = await page.locator('a[href]').evaluateAll((all) => all.map((it) => it.getAttribute('href')));
  expect(links.filter((href) => !href!.startsWith('/game/'))).toEqual([]);
  await go(page, '/game/');
  const second = await playAndGiveUp(page);
  await context.setOffline(false);
  await waitForSync(page);
  expect(strays).toEqual([]);

  const scoresOf = async (url: string, name: string) =>
    (await (await signInAt(url, name)).state()).runs.map(({ score }) => score);
  await expect.poll(() => scoresOf(game.url, 'Cyd')).toEqual([first, second]);
  expect(await scoresOf(root.url, 'Ada')).toEqual([]);
  const cookies = (await context.cookies()).map(({ name, path }) => `${name} ${path}`);
  expect(cookies.toSorted()).toEqual(['chompduel_login /', 'chompduel_login+game /game']);

  // The root has kept its account and its cache.
  await context.setOffline(true);
  page = await relaunch(page, '/profile');
  await expect.poll(words(page)).toContain('Ada');
  expect(await page.evaluate(() => Object.keys(localStorage))).not.toContain('chomp-duel/preferences');
});
