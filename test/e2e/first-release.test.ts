// A phone that has the first release installed is sent to an address that only the server can answer.
import { createHash } from 'node:crypto';
import type { Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { button, launchChromium, openPhone, PASSWORD, STILL, waitForSync } from '../support/browser.ts';
import { FIRST_RELEASE_WORKER } from '../support/first-release-worker.ts';
import { registerFriend } from '../support/market.ts';
import { pass } from '../support/proxy.ts';
import { callApi } from '../support/remote-player.ts';
import { playRun, randomId } from '../support/runs.ts';
import { startProxiedServer } from '../support/stage.ts';
import { itemNames, link } from '../support/venue.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

/** The worker caches this in place of that release's pages. Only its list of files is changed. */
const SHELL = '<!doctype html><title>The first release</title>';
const HASH = `sha256-${createHash('sha256').update(SHELL).digest('base64')}`;
const WORKER = FIRST_RELEASE_WORKER.replace(/hashes:\{.+?\}/, `hashes:{"/":"${HASH}"}`);

const askWorker = (page: Page, message: object) =>
  page.evaluate(async (data) => {
    const { port1, port2 } = new MessageChannel();
    (await navigator.serviceWorker.ready).active!.postMessage(data, [port2]);
    return new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
  }, message);

test("a new page under the first release's worker sends its outbox, and gets what it dropped", async () => {
  const { server, proxy } = await startProxiedServer();
  const [ada, bob] = [await registerFriend(server.url, 'Ada'), await registerFriend(server.url, 'Bob')];
  const dropped = await bob.send('Ada');
  proxy.use(async (exchange) => {
    const { path, body, response } = exchange;
    if (path === '/sw.js') return response.setHeader('content-type', 'text/javascript').end(WORKER);
    if (!path.startsWith('/api/')) return response.setHeader('content-type', 'text/html').end(SHELL);
    if (path !== '/api/v1/sync') return pass(exchange);
    // Challenges stand in for a kind that the worker does not know.
    const asked = await callApi(server.url, 'POST', '/sync', JSON.parse(String(body)), {
      cookie: ada.cookie,
    });
    const reply = await asked.json();
    return response.end(JSON.stringify({ ...reply, changes: { ...reply.changes, challenges: [] } }));
  });
  const page = await openPhone(browser, proxy.url, STILL);
  onTestFinished(() => page.context().close());
  await page.request.post('/api/v1/auth/login', { data: { username: 'Ada', password: PASSWORD } });
  await page.evaluate(async () => (await navigator.serviceWorker.register('/sw.js')).scope);
  await askWorker(page, { type: 'sync' });

  proxy.use(({ response }) => response.destroy());
  const run = playRun();
  const sending = { type: 'challenge.send', challengeId: randomId(), runId: run.id, to: 'Bob' };
  for (const fields of [{ type: 'run.record', run }, sending]) {
    await askWorker(page, { type: 'save', owner: ada.id, mutation: { id: randomId(), ...fields } });
  }
  expect(await page.evaluate(() => indexedDB.databases())).toMatchObject([{ version: 1 }]);

  proxy.use(pass);
  await page.goto('/notifications?network');
  await waitForSync(page);
  const shown = [`Bob challenged you, stake ${dropped.stake}, open`];
  await expect.poll(itemNames(page)).toEqual(shown);
  expect(await bob.find(sending.challengeId)).toMatchObject({ stake: run.score });
  expect(await page.evaluate(() => indexedDB.databases())).toMatchObject([{ version: 2 }]);

  // That worker is still the one in control, and goes on working on the upgraded database.
  await button(page, 'Update').waitFor();
  expect(await askWorker(page, { type: 'sync/2' })).toBeUndefined();
  await button(page, 'Mark all read').click();
  await link(page, 'Notifications').waitFor();
  expect(await askWorker(page, { type: 'sync' })).toMatchObject({ retry: false });

  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await waitForSync(page);
  await expect.poll(itemNames(page)).toEqual(shown);
  expect(await askWorker(page, { type: 'sync/2' })).toMatchObject({ retry: false });
  expect((await ada.state()).notifications).toMatchObject([{ read: true }]);

  proxy.close();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto('/duels');
  await page.getByLabel('Opponent', { exact: true }).waitFor();
});
