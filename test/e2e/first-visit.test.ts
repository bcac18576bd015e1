// What a first visit shows first, and what it downloads.
import type { Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import {
  button,
  launchChromium,
  PASSWORD,
  PHONE,
  playAndGiveUp,
  register,
  STILL,
  waitForSync,
  waitForWorker,
} from '../support/browser.ts';
import { pass, type Proxy } from '../support/proxy.ts';
import { registerAt } from '../support/remote-player.ts';
import { startProxiedServer } from '../support/stage.ts';
import { go, link } from '../support/venue.ts';
import { waitFor } from '../support/wait-for.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

/** A fresh profile that has opened nothing yet, behind a proxy that notes each path whose body came. */
async function newcomer(viewport = PHONE.viewport) {
  const { server, proxy } = await startProxiedServer();
  const downloaded: string[] = [];
  proxy.use(async ({ path, forward, relay }) => {
    const reply = await forward();
    if (reply.statusCode === 200 && !path.startsWith('/api/')) downloaded.push(path);
    relay(reply);
  });
  const context = await browser.newContext({ ...PHONE, ...STILL, viewport, baseURL: proxy.url });
  context.setDefaultTimeout(20_000);
  onTestFinished(() => context.close());
  return { server, proxy, downloaded, page: await context.newPage() };
}

/** Runs `script` between the maze's first drawing, on `canvas`, and the script that holds the start screen. */
const afterFirstDraw = (page: Page, script: string) =>
  page.addInitScript(`{
    const { fill } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fill = function (...args) {
      CanvasRenderingContext2D.prototype.fill = fill;
      const { canvas } = this;
      queueMicrotask(() => { if (!customElements.get('start-screen')) { ${script} } });
      fill.apply(this, args);
    };
  }`);

test.each([
  { width: 390, height: 844 },
  { width: 667, height: 375 },
  { width: 1440, height: 900 },
])('the maze that is drawn first stays as the start screen’s, in its place, at $width', async (viewport) => {
  const { page } = await newcomer(viewport);
  await afterFirstDraw(page, 'window.first = canvas; window.firstBox = canvas.getBoundingClientRect();');
  await page.goto('/');
  await button(page, 'Play').waitFor();
  expect(await page.evaluate(`first === document.querySelector('start-screen canvas')`)).toBe(true);
  expect(await page.evaluate('first.getBoundingClientRect()')).toEqual(await page.evaluate('firstBox'));
});

test('a tap on the maze before Play shows starts a game', async () => {
  const { page } = await newcomer();
  await afterFirstDraw(page, 'canvas.click();');
  await page.goto('/');
  await page.locator('game-screen').waitFor();
  expect(await page.locator('start-screen').count()).toBe(0);
});

test('a visit by an invitation downloads nothing twice, and keeps no preview; the pilots then fly offline', async () => {
  const { server, proxy, downloaded, page } = await newcomer();
  const { code } = await (await registerAt(server.url, 'Ann')).challenge(null);
  await page.goto(`/c/${code}`);
  expect(await page.locator('meta[property="og:title"]').count()).toBe(1);
  await waitForWorker(page);
  expect(downloaded).toEqual([...new Set(downloaded)]);
  expect(downloaded.filter((path) => /^\/(\?|$|assets\/(engine|opening|index)-)/.test(path))).toEqual([]);

  proxy.close();
  await page.goto('/');
  await button(page, 'Play').waitFor();
  expect(await page.locator('meta[property^="og:"]').count()).toBe(0);
  await go(page, '/watch');
  await expect.poll(() => page.getByRole('status', { name: 'Score' }).textContent()).toMatch(/[1-9]/);
});

/** Nothing is left but what the worker has kept. */
async function loseNetwork(page: Page, proxy: Proxy) {
  proxy.use(({ response }) => void response.destroy());
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

/** What each page shows once it is there. */
const GUEST_PAGES = {
  '/profile': 'run-list li',
  '/settings': 'game-settings button',
  '/leagues': 'leagues-page .ways-in',
  '/tour': 'tour-page h1',
  '/?stage=1': '.poster',
  '/?mode=rush': 'start-screen canvas',
  '/games?game=hang': 'hangman-game button',
};

test("a guest has every game offline, and is told that the account's screens need the network", async () => {
  const { proxy, downloaded, page } = await newcomer();
  await page.goto('/');
  await waitForWorker(page);
  expect(downloaded.filter((path) => path.includes('/account-'))).toEqual([]);
  await loseNetwork(page, proxy);

  await page.reload();
  await playAndGiveUp(page);
  await link(page, 'Watch the replay').click();
  await page.locator('run-viewer canvas').first().waitFor();
  for (const [path, shown] of Object.entries(GUEST_PAGES)) {
    await go(page, path);
    await page.locator(shown).first().waitFor();
  }
  for (const path of ['/leaderboards', '/register']) {
    await go(page, '/profile');
    await page.locator(GUEST_PAGES['/profile']).first().waitFor();
    await go(page, path);
    await page.getByText('This page is not on your device yet.').waitFor();
  }
  proxy.use(pass);
  await link(page, 'Try again').click();
  await button(page, 'Register').waitFor();
});

test.each(['registering at once', 'registering later', 'an inherited cookie'])(
  'after %s, a device has the account’s screens offline',
  async (way) => {
    const { server, proxy, page } = await newcomer();
    if (way !== 'registering at once') await page.goto('/').then(() => waitForWorker(page));
    if (way === 'an inherited cookie') {
      await registerAt(server.url, 'Ada');
      await page.request.post('/api/v1/auth/login', { data: { username: 'Ada', password: PASSWORD } });
      await page.reload();
      await waitForSync(page);
    } else await register(page, 'Ada');
    await waitForWorker(page);
    // A worker that served the form has kept it already. Any other does so when it learns of the account.
    const isKept = () => page.evaluate(async () => Boolean(await caches.match('/icons/icon-192.png')));
    if (way !== 'registering later') await waitFor('the worker', isKept);
    await loseNetwork(page, proxy);

    await page.goto('/leagues');
    await page.locator('league-form form').waitFor();
    await go(page, '/');
    await playAndGiveUp(page);
    await expect.poll(() => page.getByLabel('Opponent', { exact: true }).isVisible()).toBe(true);
  },
);
