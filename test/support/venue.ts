// One server and one browser for a whole test file. Its tests keep apart by using players of their own.
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import {
  launchChromium,
  openPhone,
  type PhoneOptions,
  STILL,
  submitCredentials,
  waitForSync,
} from './browser.ts';
import { registerFriend } from './market.ts';
import { startServer, type TestServer } from './server.ts';

/** No demo to draw and no app to cache, for the tests that need neither. */
const THRIFTY: PhoneOptions = { ...STILL, serviceWorkers: 'block' };

export const WITH_WORKER: BrowserContextOptions = { serviceWorkers: 'allow' };

export function useServerAndBrowser(serverFlags: string[] = []) {
  let server: TestServer;
  let browser: Browser;
  beforeAll(async () => {
    [server, browser] = await Promise.all([
      startServer({ args: ['--no-rate-limit', ...serverFlags] }),
      launchChromium(),
    ]);
  });
  afterAll(() => Promise.all([browser.close(), server.stop()]));
  return { url: () => server.url, browser: () => browser };
}

export function useVenue(serverFlags?: string[]) {
  const { url, browser } = useServerAndBrowser(serverFlags);

  /** A guest's phone. An uncaught error on any of its pages fails the test. */
  async function phone(options: BrowserContextOptions = {}) {
    const page = await openPhone(browser(), url(), { ...THRIFTY, ...options });
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    onTestFinished(async () => {
      await page.context().close();
      expect(errors).toEqual([]);
    });
    return page;
  }

  return {
    url,
    phone,
    friends: (...names: string[]) => Promise.all(names.map((name) => registerFriend(url(), name))),
    async phoneOf(username: string, options?: BrowserContextOptions) {
      const page = await phone(options);
      await go(page, '/login');
      await submitCredentials(page, 'Sign in', username);
      await page.waitForURL('/');
      await waitForSync(page);
      return page;
    },
  };
}

export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

/** Moves about inside the app, which is quicker than a load. */
export const go = (page: Page, path: string) =>
  page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);

/** The accessible names of the list items on the page, to be polled. */
export const itemNames = (page: Page) => () =>
  page.getByRole('listitem').evaluateAll((items) => items.map((item) => item.ariaLabel));

/** The words on the page, with single spaces between them, to be polled. */
export const words =
  (page: Page, selector = 'main') =>
  async () =>
    (await page.locator(selector).innerText()).replaceAll(/\s+/g, ' ');
