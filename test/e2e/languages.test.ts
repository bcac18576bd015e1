import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { languageOfScript } from '../../scripts/words/translate-pages.ts';
import {
  button,
  launchChromium,
  openPhone,
  relaunch,
  scoreAndPause,
  STILL,
  waitForWorker,
} from '../support/browser.ts';
import { wordsIn } from '../support/languages.ts';
import { pass } from '../support/proxy.ts';
import { startProxiedServer } from '../support/stage.ts';
import { go } from '../support/venue.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

const [DE, JA, AR] = ['de', 'ja', 'ar'].map(wordsIn);

/** A phone behind a proxy that notes what it asks for, and can lose the network without telling it. */
async function arrive(options: BrowserContextOptions) {
  const { proxy } = await startProxiedServer();
  const asked: string[] = [];
  const connect = () => proxy.use((exchange) => (asked.push(exchange.path), pass(exchange)));
  const cut = () => proxy.use(({ response }) => void response.destroy());
  connect();
  const page = await openPhone(browser, proxy.url, { ...STILL, ...options });
  onTestFinished(() => page.context().close());
  const scriptLanguages = () => [
    ...new Set(asked.filter((path) => path.startsWith('/assets/')).map(languageOfScript)),
  ];
  return { page, asked, scriptLanguages, connect, cut };
}

const speaks = (page: Page, tag: string, direction = 'ltr') =>
  page.locator(`html[lang="${tag}"][dir="${direction}"] main`).waitFor();

test('a device loads its own language alone, has it offline, and gets another once the network is back', async () => {
  const { page, scriptLanguages, connect, cut } = await arrive({ locale: 'de-AT' });
  await speaks(page, 'de');
  await waitForWorker(page);
  expect(scriptLanguages()).toEqual(['de']);

  cut();
  await page.goto('/settings');
  await page.getByLabel(DE.SETTINGS.language, { exact: true }).selectOption({ label: AR.LANGUAGE.name });
  await page
    .getByText(DE.SETTINGS.awaitingNetwork.replace('{language}', `\u2068${AR.LANGUAGE.name}\u2069`))
    .waitFor();
  connect();
  await speaks(page, 'ar', 'rtl');

  cut();
  const again = await relaunch(page, '/tour');
  await again.getByRole('heading', { name: AR.TOUR.title, exact: true }).waitFor();
  expect(scriptLanguages()).toEqual(['de', 'ar']);
});

test('a language that arrives in mid-game waits, and the game is there afterwards', async () => {
  const { page, asked, connect, cut } = await arrive({ locale: 'nl-NL' });
  await waitForWorker(page);
  cut();
  await go(page, '/settings');
  await page.getByLabel('Language', { exact: true }).selectOption('ja');
  await go(page, '/');
  await button(page, 'Play').click();
  const score = await scoreAndPause(page);

  connect();
  await page.waitForFunction(() => navigator.serviceWorker.controller!.scriptURL.endsWith('=ja'));
  await go(page, '/profile');
  await button(page, 'Switch').click();
  await speaks(page, 'ja');
  await go(page, '/');
  await button(page, JA.PLAY.resume).waitFor();
  expect(await page.getByRole('status', { name: JA.SCOREBOARD.score }).textContent()).toBe(String(score));

  // What it looks for an update at, which is how an update keeps the language.
  asked.length = 0;
  await page.evaluate(async () => (await (await navigator.serviceWorker.ready).update()).scope);
  expect(new Set(asked.filter((path) => path.startsWith('/sw.js')))).toEqual(new Set(['/sw.js?language=ja']));
});

test('without a worker, a choice holds from the first byte of the next visit', async () => {
  const { page, asked, scriptLanguages } = await arrive({ locale: 'ja-JP', serviceWorkers: 'block' });
  await go(page, '/settings');
  await page.getByLabel(JA.SETTINGS.language, { exact: true }).selectOption('en');
  await speaks(page, 'en');

  asked.length = 0;
  await page.route('**', (route) => route.continue());
  await page.goto('/');
  await button(page, 'Play').waitFor();
  expect(scriptLanguages()).toEqual(['en']);
});

test('Arabic mirrors the layout, but not the maze or the pad, upright or on its side', async () => {
  const { page } = await arrive({ locale: 'ar-EG', serviceWorkers: 'block' });
  const leftOf = async (selector: string) => (await page.locator(selector).first().boundingBox())!.x;
  expect(await leftOf('.tab-bar a:first-child')).toBeGreaterThan(await leftOf('.tab-bar a:last-child'));

  await button(page, AR.PLAY.play).click();
  const [, left, , right] = AR.PLAY.directions.map((name: string) => `.d-pad [aria-label="${name}"]`);
  expect(await leftOf(left)).toBeLessThan(await leftOf(right));
  expect(await leftOf('game-screen .actors canvas')).toBe(await leftOf('game-screen .canvases canvas'));
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(() => leftOf(left)).toBeGreaterThan(844 / 2);
});
