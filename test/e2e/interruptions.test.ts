import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { verifyRun } from '../../shared/maze-game/verify.ts';
import { button, readScore, status, waitForWorker } from '../support/browser.ts';
import { giveUpAndReadRun, showFrames, startGame, storedProgress, useCabinet } from '../support/cabinet.ts';

const cabinet = useCabinet();

const callout = (page: Page) => page.locator('.callout').allTextContents();

test.each([30, 60, 90, 120, 144])('ten seconds at %i Hz are 600 ticks', async (hertz) => {
  const page = await cabinet.open();
  await startGame(page);
  await showFrames(page, hertz * 10, hertz);
  const run = await giveUpAndReadRun(page);

  expect(Math.abs(run.ticks - 600)).toBeLessThanOrEqual(2);
  expect(verifyRun(run).ok).toBe(true);
});

test.each<[string, (page: Page) => Promise<unknown>]>([
  ['going Back', (page) => page.evaluate(() => history.back())],
  ['hiding the tab', (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))],
  ['focusing another window', (page) => page.evaluate(() => dispatchEvent(new Event('blur')))],
  ['a freeze of five seconds', (page) => showFrames(page, 1, 1 / 5)],
  ['Space', (page) => page.keyboard.press('Space')],
])('%s pauses play, sound and the wake lock, until the player resumes', async (_, interrupt) => {
  const page = await cabinet.open('/', {
    prepare: () => {
      const note = (news: string) => async () => void (document.body.dataset[news] = '');
      AudioContext.prototype.suspend = note('silenced');
      WakeLock.prototype.request = async () => ({ release: note('released') }) as WakeLockSentinel;
    },
  });
  await startGame(page);
  await showFrames(page, 120);
  await interrupt(page);
  await button(page, 'Resume').waitFor();
  await page.locator('body[data-silenced][data-released]').waitFor();
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await showFrames(page, 300);

  await button(page, 'Resume').click();
  const counts: string[] = [];
  for (let count = 0; count < 3; count++) {
    await showFrames(page, 20);
    counts.push(...(await callout(page)));
    await showFrames(page, 16);
  }
  expect(counts).toEqual(['3', '2', '1']);
  expect(Math.abs((await giveUpAndReadRun(page)).ticks - 120)).toBeLessThanOrEqual(1);
});

test('a killed page reopens offline with its run, paused', async () => {
  const page = await cabinet.open('/?mode=daily');
  await waitForWorker(page);
  await startGame(page);
  // Between two seconds, and in a row of dots.
  await showFrames(page, 118);
  const shown = await readScore(page);
  await expect.poll(async () => (await storedProgress(page))[0]?.ticks ?? 0).toBeGreaterThanOrEqual(115);
  const [saved] = await storedProgress(page);
  expect(saved.score).toBe(shown);

  const context = page.context();
  await context.setOffline(true);
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;
  const reopened = await context.newPage();
  await reopened.goto('/?mode=daily');

  await button(reopened, 'Resume').waitFor();
  expect(saved.score).toBeGreaterThan(0);
  expect(await readScore(reopened)).toBe(saved.score);
  expect(await reopened.getByRole('img', { name: '3 lives' }).count()).toBe(1);
  expect(await giveUpAndReadRun(reopened)).toEqual(saved);
});

test('a second tab leaves alone the game that the first is playing', async () => {
  const page = await cabinet.open();
  await startGame(page);
  await showFrames(page, 100);
  await expect.poll(() => storedProgress(page)).toHaveLength(1);

  const second = await page.context().newPage();
  await second.goto('/');
  await status(second, 'Sync').waitFor();
  await expect.poll(async () => (await second.evaluate(() => navigator.locks.query())).pending).toEqual([]);
  await startGame(second);
  await showFrames(second, 100);
  await expect.poll(() => storedProgress(second)).toHaveLength(2);
});

test('a run that ends before the storage code could load is queued at the next launch', async () => {
  const page = await cabinet.open('/', { serviceWorkers: 'block' });
  const firstScreen = await page
    .locator('script[src], link[rel=modulepreload]')
    .evaluateAll((tags) => tags.map((tag) => tag.getAttribute('src') ?? tag.getAttribute('href')));
  await page.route(
    (url) => url.pathname.endsWith('.js') && !firstScreen.includes(url.pathname),
    (route) => route.abort(),
  );
  await page.reload();
  await startGame(page);
  await showFrames(page, 200);
  const score = await readScore(page);
  await button(page, 'Pause').click();
  await button(page, 'Give up').click();
  await page.getByText('Saved').waitFor();

  await page.unrouteAll();
  await page.reload();
  expect(score).toBeGreaterThan(0);
  await page.getByText(`Best ${score}`).waitFor();
});
