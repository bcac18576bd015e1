// Any feature of a browser may be missing or refuse. Each action then works another way, or says why not.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, playAndGiveUp, submitCredentials, waitForSync } from '../support/browser.ts';
import { go, heading, link, useVenue, WITH_WORKER, words } from '../support/venue.ts';

const venue = useVenue();

function removeFeatures() {
  for (const name of [
    'share',
    'clipboard',
    'locks',
    'storage',
    'wakeLock',
    'vibrate',
    'setAppBadge',
    'getGamepads',
  ])
    Reflect.deleteProperty(Navigator.prototype, name);
  for (const name of [
    'BroadcastChannel',
    'EventSource',
    'Notification',
    'PushManager',
    'AudioContext',
    'localStorage',
  ])
    Reflect.deleteProperty(window, name);
  Reflect.deleteProperty(HTMLDialogElement.prototype, 'showModal');
}

function refuseFeatures() {
  function refuse(): never {
    throw new DOMException('Refused', 'SecurityError');
  }
  const reject = async () => refuse();
  Object.assign(navigator, { share: reject, setAppBadge: reject, getGamepads: refuse });
  Object.assign(window, { BroadcastChannel: refuse, AudioContext: refuse });
  Object.defineProperty(window, 'localStorage', { get: refuse });
  navigator.clipboard.writeText =
    navigator.locks.request =
    navigator.storage.persist =
    navigator.wakeLock.request =
      reject;
}

function blockSiteData() {
  function refuse(): never {
    throw new DOMException('Refused', 'SecurityError');
  }
  indexedDB.open = refuse;
  navigator.locks.request = async () => refuse();
  for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: refuse });
}

async function reopen(page: Page, prepare: () => void, path = '/') {
  await page.addInitScript(prepare);
  await page.goto(path);
}

test.each([
  ['Missing', removeFeatures],
  ['Refusing', refuseFeatures],
])('%s features stop nobody from playing, registering, inviting or blocking', async (name, prepare) => {
  const [pest] = await venue.friends(`${name}Pest`);
  const page = await venue.phone(WITH_WORKER);
  page.on('dialog', (dialog) => void dialog.accept());
  await reopen(page, prepare);

  await playAndGiveUp(page);
  await link(page, 'Register').click();
  await submitCredentials(page, 'Register', name);
  await button(page, 'Invite by link or QR').click();
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await button(page, 'Share link').click();
  await expect.poll(words(page)).toMatch(/copy it yourself\. I scored .*\/c\/\w{10}/);

  await go(page, `/players/${pest.name}`);
  await button(page, `Block ${pest.name}`).click();
  if (prepare === refuseFeatures) await button(page, 'Block').click();
  await button(page, `Unblock ${pest.name}`).waitFor();
  await waitForSync(page);
  await link(page, 'Settings').click();
  await heading(page, 'Blocked players').waitFor();
});

test('with site data blocked the app says so, makes no account, and still shows what the server has', async () => {
  const [host] = await venue.friends('Shower');
  const { code } = await host.send(null);
  const page = await venue.phone();
  await reopen(page, blockSiteData, `/c/${code}`);
  await expect.poll(words(page, 'app-banners')).toContain('blocking site data');

  await link(page, 'Register').click();
  await submitCredentials(page, 'Register', 'Unkept');
  await expect.poll(words(page, 'main [role=alert]')).toContain('blocking site data');
  expect((await page.request.get('/api/v1/players/Unkept')).status()).toBe(404);

  await link(page, 'Leagues').click();
  await link(page, 'Leaderboards').click();
  await link(page, 'Classic').click();
  await expect.poll(words(page)).toContain('Shower');
  await go(page, `/c/${code}`);
  await link(page, 'Race it for free').click();
  await button(page, 'Play').waitFor();
});
