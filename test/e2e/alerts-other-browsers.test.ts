// Firefox really subscribes to a push service on loopback. WebKitGTK has no push, and its driver keeps
// no profile, so only the tap on an alert is tried there.
import { expect, onTestFinished, test } from 'vitest';
import { startFirefoxPushService } from '../support/firefox-push-service.ts';
import { openFirefox, openWebKit } from '../support/other-browsers.ts';
import { type Exchange, pass } from '../support/proxy.ts';
import { registerAt, signInAt } from '../support/remote-player.ts';
import { startProxiedServer } from '../support/stage.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { waitFor } from '../support/wait-for.ts';
import { playerAt, SYNC } from '../support/window-player.ts';

type Player = ReturnType<typeof playerAt>;

/** A document of the same origin that runs none of the app. */
const OUTSIDE_THE_APP = '/icons/icon.svg';

/**
 * No driver can tap a notification, so this goes in front of the worker's own code. When `/?cold` asks for
 * its first lazy script, it taps an alert, and keeps the script back for a while.
 */
const TAP_IN_A_COLD_START = `
  let isCold = false;
  addEventListener('fetch', (event) => {
    const { url, mode } = event.request;
    if (mode === 'navigate') isCold = url.endsWith('/?cold');
    if (!isCold || !url.includes('/assets/device-')) return;
    isCold = false;
    event.stopImmediatePropagation();
    event.respondWith((async () => {
      const waitUntil = (work) => work.catch(() => {});
      const notification = { data: '/leaderboards', close() {} };
      dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil }));
      await new Promise((resolve) => setTimeout(resolve, 500));
      return caches.match(url, { ignoreVary: true });
    })());
  });`;

async function withTapper(serverUrl: string, exchange: Exchange) {
  if (exchange.path !== '/sw.js') return pass(exchange);
  const script = await (await fetch(`${serverUrl}/sw.js`)).text();
  return exchange.response.setHeader('content-type', 'text/javascript').end(TAP_IN_A_COLD_START + script);
}

async function expectTapToArrive(player: Player) {
  await player.launch('/?cold');
  await expect.poll(() => player.inPage(() => location.pathname)).toBe('/leaderboards');
}

const alertsOf = (player: Player) => () =>
  player.inPage(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title }) => title);
  });

test(
  'in Firefox, alerts outlast a lost subscription and a restart of the browser',
  { timeout: 300_000 },
  async () => {
    const service = await startFirefoxPushService();
    onTestFinished(service.close);
    const { server, proxy } = await startProxiedServer(['--push-services', service.origin]);
    let subscriptions = 0;
    proxy.use((exchange) => {
      if (exchange.path.endsWith('/push-subscription')) exchange.response.on('finish', () => subscriptions++);
      return withTapper(server.url, exchange);
    });
    const profile = { userDataDir: temporaryFolder(), extraPrefsFirefox: service.preferences };
    const firstWindow = await openFirefox(profile);
    let ada = playerAt(firstWindow, proxy.url);
    await ada.register('Ada');
    await ada.launch('/settings');
    await ada.press('Turn on alerts');
    await ada.see('button', 'Turn off alerts');

    await ada.launch(OUTSIDE_THE_APP);
    const before = subscriptions;
    service.forget();
    await waitFor('the worker to subscribe again', () => subscriptions > before);
    await (await registerAt(server.url, 'Bob')).challenge({ username: 'Ada' });
    await expect.poll(alertsOf(ada)).toEqual(['Bob challenges you']);

    await server.stop();
    await ada.launch('/');
    await ada.press('Play');
    const score = await ada.scoreAndGiveUp();
    await ada.see(SYNC, '1 waiting');
    await firstWindow.close();
    await server.restart();
    await (await registerAt(server.url, 'Cyd')).challenge({ username: 'Ada' });
    await waitFor('the push', () => service.waiting.size > 0);

    // The push that waited wakes the worker, which sends the run. The app is never opened.
    ada = playerAt(await openFirefox(profile), proxy.url);
    const account = await signInAt(server.url, 'Ada');
    await expect.poll(async () => (await account.state()).runs).toMatchObject([{ score }]);
    await ada.launch(OUTSIDE_THE_APP);
    expect(await alertsOf(ada)()).toContain('Cyd challenges you');

    await expectTapToArrive(ada);
    await ada.launch('/settings');
    await ada.press('Turn off alerts');
    await expect.poll(() => service.channels.size).toBe(0);
  },
);

test('in WebKit, a tap in a cold start arrives, and an unknown address opens offline', async () => {
  const { server, proxy } = await startProxiedServer();
  proxy.use((exchange) => withTapper(server.url, exchange));
  const ada = playerAt(await openWebKit(), proxy.url);
  await ada.register('Ada');
  await expectTapToArrive(ada);

  await ada.launch('/settings');
  await ada.see('push-switch', 'cannot give alerts');
  proxy.close();
  await ada.launch('/no/such/page');
  await ada.see('h1', 'Not found');
});
