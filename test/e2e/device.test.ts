import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { PAGE_PATHS } from '../../shared/protocol/pages.ts';
import { registerAt } from '../support/remote-player.ts';
import {
  button,
  launchWholeChromium,
  playAndGiveUp,
  scoreAndPause,
  submitCredentials,
  waitForSync,
} from '../support/browser.ts';
import { deliverPush, notificationsOn } from '../support/chromium-push.ts';
import { setStage } from '../support/stage.ts';
import { waitFor } from '../support/wait-for.ts';

const browser = await launchWholeChromium();
afterAll(() => browser.close());

test('every page opens offline, and an unknown address gets "Not found"', async () => {
  const { server, page } = await setStage(browser);
  await server.stop();
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  for (const path of PAGE_PATHS) {
    await page.goto(path.replace(/:\w+/, 'a'.repeat(32)));
    await page.getByRole('heading', { level: 1 }).first().waitFor({ state: 'attached' });
  }
  await page.goto('/no/such/page');
  await page.getByRole('heading', { name: 'Not found' }).waitFor();
  expect(errors).toEqual([]);
});

test('a score that storage refuses is held, and saved once it can be', async () => {
  const { page, scoresOnServer } = await setStage(browser, { serviceWorkers: 'block' });
  await button(page, 'Play').click();
  const score = await scoreAndPause(page);
  const disk = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    const disk = { isFull: true, refusals: 0 };
    IDBObjectStore.prototype.put = function (...args) {
      if (!disk.isFull) return put.apply(this, args);
      if (this.name === 'runs') disk.refusals++;
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
    return disk;
  });

  await button(page, 'Give up').click();
  await waitFor('the save to fail twice over', () => disk.evaluate(({ refusals }) => refusals > 2));
  expect(await scoresOnServer()).toEqual([]);
  await disk.evaluate((it) => (it.isFull = false));
  await expect.poll(scoresOnServer).toEqual([score]);
});

test('a push shows a notification, and brings its challenge in while the app is closed', async () => {
  const { server, page, ada } = await setStage(browser, { permissions: ['notifications'] });
  // A document of the same origin that runs none of the app.
  await page.goto('/healthz');
  const bob = await registerAt(server.url, 'Bob');
  const { id: challengeId, runId } = await bob.challenge(ada);

  const url = `/challenges/${challengeId}`;
  await deliverPush(page, {
    userId: ada.id,
    title: 'Bob challenges you',
    body: 'Match it',
    url,
    unread: 1,
  });
  await expect
    .poll(() => notificationsOn(page))
    .toMatchObject([{ title: 'Bob challenges you', body: 'Match it', url }]);

  await expect.poll(() => storedKeys(page, 'copies')).toContainEqual([ada.id, `/runs/${runId}`]);
  await server.stop();
  await page.goto('/notifications');
  await page.getByRole('listitem').filter({ hasText: 'Bob' }).waitFor();
});

test('a tap on a notification opens its challenge in the tab that is there, without a reload', async () => {
  const { page, ada } = await setStage(browser, { permissions: ['notifications'] });
  await deliverPush(page, { userId: ada.id, title: 'News', body: '', url: '/notifications', unread: 1 });
  await expect.poll(() => notificationsOn(page)).toHaveLength(1);
  const before = await page.evaluateHandle(() => document);

  await page.context().serviceWorkers()[0].evaluate(`
    registration.getNotifications().then(([notification]) =>
      dispatchEvent(new NotificationEvent('notificationclick', { notification })))`);
  await page.waitForURL('/notifications');
  expect(await before.evaluate((it) => it === document)).toBe(true);
  await expect.poll(() => notificationsOn(page)).toEqual([]);
});

test('after A signs out and B signs in, the device has none of the pushes, notifications or badge of A', async () => {
  const { server, page, ada, scoresOnServer } = await setStage(browser, { permissions: ['notifications'] });
  await page.context().addInitScript(() => {
    navigator.setAppBadge = async (count) => void (document.documentElement.dataset.badge = String(count));
  });
  const badge = () => page.locator('html').getAttribute('data-badge');
  const bob = await registerAt(server.url, 'Bob');
  const cy = await registerAt(server.url, 'Cyd');
  await cy.challenge(ada);
  const news = { body: '', url: '/notifications', unread: 1 };
  await deliverPush(page, { ...news, userId: ada.id, title: 'For Ada' });
  await page.reload();
  await expect.poll(badge).toBe('1');
  await expect.poll(() => notificationsOn(page)).toHaveLength(1);

  // Ada leaves with a run unsynced, and with no network to tell the server.
  await page.context().setOffline(true);
  const score = await playAndGiveUp(page);
  await page.goto('/profile');
  await waitForSync(page, '1 waiting');
  await button(page, 'Sign out').click();
  await button(page, 'Sign out anyway').click();
  await waitForSync(page, 'Sign in to sync');
  await page.context().setOffline(false);
  await page.goto('/login?then=/notifications');
  await submitCredentials(page, 'Sign in', 'Bob');
  await waitForSync(page);

  await deliverPush(page, { ...news, userId: ada.id, title: 'For Ada again' });
  await deliverPush(page, { ...news, userId: bob.id, title: 'For Bob', url: '/challenges/received' });
  const titles = async () => (await notificationsOn(page)).map(({ title }) => title).toSorted();
  await expect.poll(titles).toEqual(['Chomp Duel', 'For Bob']);
  expect(await badge()).toBe('0');
  expect(await page.getByRole('main').innerText()).not.toContain('Cyd');
  expect((await bob.state()).runs).toEqual([]);

  await page.goto('/profile');
  await button(page, 'Sign out').click();
  await waitForSync(page, 'Sign in to sync');
  await page.goto('/login');
  await submitCredentials(page, 'Sign in', 'Ada');
  await expect.poll(scoresOnServer).toEqual([score]);
});

const storedKeys = (page: Page, storeName: string) =>
  page.evaluate(async (name) => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('chomp-duel'));
    return done(database.transaction(name).objectStore(name).getAllKeys());
  }, storeName);
