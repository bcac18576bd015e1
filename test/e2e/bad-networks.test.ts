import { once } from 'node:events';
import type { Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { MAX_INPUTS_LENGTH } from '../../shared/maze-game/run.ts';
import { randomId } from '../../sw/store/random-id.ts';
import { registerAt } from '../support/remote-player.ts';
import {
  launchChromium,
  openPhone,
  playAndGiveUp,
  register,
  relaunch,
  sendChallenge,
  STILL,
  waitForSync,
  waitForWorker,
} from '../support/browser.ts';
import { type Exchange, pass } from '../support/proxy.ts';
import { playRun } from '../support/runs.ts';
import { setStage, startProxiedServer } from '../support/stage.ts';

const LAN_HOST = 'games.test';
const PORTAL = '<!doctype html><title>Hotel</title><h1>Welcome to the hotel Wi-Fi</h1>';

const browser = await launchChromium([`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`]);
afterAll(() => browser.close());

const portal = ({ response }: Exchange) => response.setHeader('Content-Type', 'text/html').end(PORTAL);

const signOnLink = (page: Page) => page.getByRole('link', { name: 'Sign on' });

const cachedTexts = (page: Page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const responses = await Promise.all(opened.map((cache) => cache.matchAll()));
    return Promise.all(responses.flat().map((response) => response.text()));
  });

test('when every request hangs, the app opens and saves, and the request times out', async () => {
  const { proxy, page, scoresOnServer } = await setStage(browser);
  const abandoned: Promise<unknown>[] = [];
  proxy.use(({ path, response }) => path === '/api/v1/sync' && abandoned.push(once(response, 'close')));

  const app = await relaunch(page);
  const score = await playAndGiveUp(app);
  await waitForSync(app, '1 waiting');

  proxy.use(pass);
  await abandoned[0];
  await waitForSync(app);
  expect(abandoned).not.toHaveLength(0);
  expect(await scoresOnServer()).toEqual([score]);
});

test('behind a Wi-Fi portal, the app opens and saves, and nobody is signed out', async () => {
  const { proxy, page, scoresOnServer } = await setStage(browser);
  proxy.use(portal);

  let app = await relaunch(page);
  const score = await playAndGiveUp(app);
  app = await relaunch(app, '/leaderboards');
  await signOnLink(app).waitFor();
  await waitForSync(app, '1 waiting');
  expect(await cachedTexts(app)).not.toContain(PORTAL);

  proxy.use(pass);
  await waitForSync(app);
  expect(await scoresOnServer()).toEqual([score]);
});

test('a portal that steps in while the app is being cached fails the install, and a reconnect mends it', async () => {
  const { proxy } = await startProxiedServer();
  // Only the worker asks for this script on a first visit.
  const intercepted = new Promise((resolve) => {
    proxy.use((exchange) =>
      exchange.path.startsWith('/assets/pilot-worker-') ? resolve(portal(exchange)) : pass(exchange),
    );
  });
  const page = await openPhone(browser, proxy.url, STILL);
  onTestFinished(() => page.context().close());
  await intercepted;
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length))
    .toBe(0);
  expect(await cachedTexts(page)).not.toContain(PORTAL);

  proxy.use(pass);
  await page.context().setOffline(true);
  await page.context().setOffline(false);
  await waitForWorker(page);
});

test('behind a sign-on proxy, play and saving work, and a link leads to the proxy', async () => {
  const { proxy, page, scoresOnServer } = await setStage(browser);
  proxy.use(({ path, response }) => {
    if (path !== '/oauth2/start') return response.writeHead(302, { Location: '/oauth2/start' }).end();
    return response.setHeader('Content-Type', 'text/html').end('<a href="/?network">Continue</a>');
  });

  const app = await relaunch(page);
  const score = await playAndGiveUp(app);
  await waitForSync(app, '1 waiting');
  await signOnLink(app).click();
  await app.waitForURL('/oauth2/start');

  proxy.use(pass);
  await app.getByRole('link', { name: 'Continue' }).click();
  await waitForSync(app);
  await app.waitForURL('/');
  expect(await scoresOnServer()).toEqual([score]);
});

test('a run too large for the proxy is kept and explained, and the next goes past it', async () => {
  const { proxy, page, ada, scoresOnServer } = await setStage(browser);
  proxy.use((exchange) =>
    exchange.body.length > 256 * 1024 ? exchange.response.writeHead(413).end('Too large') : pass(exchange),
  );
  // Hours of play, which the server never gets to check.
  const run = { ...playRun({ maxTicks: 200 }), inputs: '1L1R'.repeat(MAX_INPUTS_LENGTH / 4) };
  const save = { type: 'save', owner: ada.id, mutation: { id: randomId(), type: 'run.record', run } };
  await page.evaluate((message) => navigator.serviceWorker.controller!.postMessage(message), save);

  const score = await playAndGiveUp(page);
  await expect.poll(scoresOnServer).toEqual([score]);
  const app = await relaunch(page, '/challenges/sent');
  await app.getByText('refuses uploads this large').waitFor();
  await waitForSync(app, '1 waiting');
});

test('at a plain-HTTP address, all works but install and offline launch, and the page says why', async () => {
  const { server, proxy } = await startProxiedServer();
  const bob = await registerAt(server.url, 'Bob');
  const page = await openPhone(browser, `http://${LAN_HOST}:${proxy.port}`, STILL);
  onTestFinished(() => page.context().close());
  expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
  await page.getByText(/HTTPS/).first().waitFor();

  await register(page, 'Ada');
  await page.reload();
  await waitForSync(page);
  const stake = await playAndGiveUp(page);
  await sendChallenge(page, 'Bob');
  await expect.poll(async () => (await bob.state()).challenges).toMatchObject([{ from: 'Ada', stake }]);
});
