import type { Page } from 'playwright-core';
import { build, type Plugin } from 'vite';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { lazily } from '../../shared/words/locale.ts';
import { DATABASE_VERSION } from '../../sw/store/schema.ts';
import {
  button,
  giveUp,
  launchChromium,
  openPhone,
  openTab,
  playAndGiveUp,
  relaunch,
  scoreAndPause,
  STILL,
  waitForSync,
  waitForWorker,
} from '../support/browser.ts';
import { pass } from '../support/proxy.ts';
import { setStage, startProxiedServer } from '../support/stage.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { waitFor } from '../support/wait-for.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

test.each(['allow', 'block'] as const)(
  'a run finished in a second tab follows the sync in flight, though the first tab closes (workers: %s)',
  async (serviceWorkers) => {
    const { proxy, page: first, scoresOnServer } = await setStage(browser, { serviceWorkers });
    const second = await openTab(first);
    await Promise.all([button(first, 'Play').click(), button(second, 'Play').click()]);
    const [scoreX, scoreY] = await Promise.all([scoreAndPause(first), scoreAndPause(second)]);

    const releases: (() => void)[] = [];
    proxy.use(async (exchange) => {
      const reply = await exchange.forward();
      if (exchange.mutations.length === 0) exchange.relay(reply);
      else releases.push(() => exchange.relay(reply));
    });
    await giveUp(first);
    await waitFor('the sync of X', () => releases.length > 0);
    await giveUp(second);
    await waitForSync(second, '2 waiting');
    await first.close();

    releases[0]();
    await waitFor('the sync of Y', () => releases.length > 1);
    // Without a worker, the reply about X died with the first tab.
    await waitForSync(second, serviceWorkers === 'allow' ? '1 waiting' : '2 waiting');
    proxy.use(pass);
    for (const release of releases.slice(1)) release();
    await waitForSync(second);
    expect(await scoresOnServer()).toEqual([scoreX, scoreY]);
  },
);

test('a new build is offered between games, and the tab in mid-game plays on', async () => {
  const nextSite = await nextRelease();
  const { server, proxy, page: idle, scoresOnServer } = await setStage(browser);
  proxy.use((exchange) =>
    exchange.path === '/api/v1/sync' ? exchange.response.writeHead(503).end() : pass(exchange),
  );
  const queuedScore = await playAndGiveUp(idle);
  await idle.goto('/profile');
  const playing = await openTab(idle);
  await button(playing, 'Play').click();
  const pausedScore = await scoreAndPause(playing);

  await server.restart(['--site', nextSite]);
  await button(idle, 'Update').waitFor();
  expect(await button(playing, 'Update').count()).toBe(0);
  // A launch finds the new build already waiting, and makes the offer too.
  await idle.reload();
  await Promise.all([idle.waitForEvent('load'), button(idle, 'Update').click()]);
  await waitForSync(idle, '1 waiting');
  expect(await runsNextRelease(idle)).toBe(true);
  expect(await idle.evaluate(() => indexedDB.databases())).toMatchObject([{ version: DATABASE_VERSION + 1 }]);

  // The old tab saves to the upgraded database, and still finds its own files, which the server has dropped.
  proxy.use(pass);
  await giveUp(playing);
  await playing.getByLabel('Opponent', { exact: true }).waitFor();
  await playing.getByRole('link', { name: 'Profile' }).click();
  await button(playing, 'Sign out').waitFor();
  await button(playing, 'Update').waitFor();
  expect(await runsNextRelease(playing)).toBe(false);
  await waitForSync(playing);
  expect(await scoresOnServer()).toEqual([queuedScore, pausedScore]);

  // With the last old tab gone, so is its build.
  const countCaches = (page: Page) => page.evaluate(async () => (await caches.keys()).length);
  expect(await countCaches(idle)).toBe(2);
  await playing.close();
  const app = await relaunch(idle);
  await expect.poll(() => countCaches(app)).toBe(1);
});

test("a guest who comes back to register, after the server has dropped this build's form, is updated", async () => {
  const nextSite = await nextRelease();
  const { server, proxy } = await startProxiedServer();
  const page = await openPhone(browser, proxy.url, STILL);
  onTestFinished(() => page.context().close());
  await waitForWorker(page);

  await server.restart(['--site', nextSite]);
  await page.goto('/register');
  await button(page, 'Register').waitFor();
  expect(await runsNextRelease(page)).toBe(true);
});

/** A real build in which every script has a new name and the database a new version. */
async function buildNextRelease() {
  const outDir = temporaryFolder();
  const raiseVersion: Plugin = {
    name: 'raise-version',
    transform: (code) => code.replace(/DATABASE_VERSION = \d+/, '$& + 1'),
  };
  const names = {
    entryFileNames: 'assets/[name]-next-[hash].js',
    chunkFileNames: 'assets/[name]-next-[hash].js',
  };
  const common = { logLevel: 'error' as const, plugins: [raiseVersion] };
  vi.stubEnv('NODE_ENV', 'production');
  await build({ ...common, root: 'client/web', build: { outDir, rolldownOptions: { output: names } } });
  await build({ ...common, root: 'sw', build: { outDir } });
  vi.unstubAllEnvs();
  return outDir;
}

const nextRelease = lazily(buildNextRelease);

const runsNextRelease = (page: Page) =>
  page.evaluate(() => document.scripts[0].dataset.src!.includes('-next-'));
