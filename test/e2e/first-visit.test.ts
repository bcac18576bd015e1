// What a first visit shows first, and what it downloads.
import type { Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { button, launchChromium, PHONE, STILL, waitForWorker } from '../support/browser.ts';
import { registerAt } from '../support/remote-player.ts';
import { startProxiedServer } from '../support/stage.ts';
import { go } from '../support/venue.ts';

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
