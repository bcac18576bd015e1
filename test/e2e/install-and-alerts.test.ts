import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { button, chromiumPath, waitForWorker } from '../support/browser.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { go, itemNames, link, useVenue, words } from '../support/venue.ts';

const venue = useVenue();

test('Chromium finds the app installable, and every picture in the manifest is as it says', async () => {
  // Only a profile on disk can install.
  const context = await chromium.launchPersistentContext(temporaryFolder(), {
    executablePath: chromiumPath(),
  });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  await page.goto(venue.url());
  await waitForWorker(page);
  const devtools = await context.newCDPSession(page);

  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, screenshots } = JSON.parse(data!);
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const png = Buffer.from(await (await fetch(venue.url() + src)).arrayBuffer());
    expect(`${src} ${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(`${src} ${sizes}`);
  }
});

test('a phone is shown the steps to install, and a button once its browser offers', async () => {
  const page = await venue.phone();
  await link(page, 'How to install').click();
  await expect.poll(words(page)).toContain('Add to Home Screen');

  await page.evaluate(() => {
    const prompt = async () => (document.title = 'Prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').click();
  expect(await page.title()).toBe('Prompted');
});

test('permission is asked on a tap, and a refusal leaves the notifications list working', async () => {
  const [ada, bob] = await venue.friends('Refuser', 'Caller');
  const page = await venue.phoneOf(ada.name);
  await page.addInitScript(() => {
    let permission = 'default';
    Object.defineProperty(Notification, 'permission', { get: () => permission });
    Notification.requestPermission = async () => (permission = 'denied');
  });
  await page.goto('/notifications');

  await button(page, 'Turn on alerts').click();
  await expect.poll(words(page)).toContain('Your browser blocks alerts');
  const { stake } = await bob.send(ada.name);
  await expect.poll(itemNames(page)).toEqual([`Caller challenged you, stake ${stake}, open`]);
});

test.each([
  ['a phone', {}, 1],
  ['a desktop', { isMobile: false, hasTouch: false }, 0],
  [
    'Firefox on a phone',
    { userAgent: 'Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0' },
    0,
  ],
])('Vibration is offered only where it works: %s', async (_, options, count) => {
  const page = await venue.phone(options);
  await go(page, '/settings');
  await button(page, 'Reset keys').waitFor();
  expect(await page.getByRole('radiogroup', { name: 'Vibration' }).count()).toBe(count);
});
