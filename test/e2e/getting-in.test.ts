// A server for friends: private, and by invitation.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import {
  button,
  PASSWORD,
  playAndGiveUp,
  status,
  submitCredentials,
  waitForSync,
} from '../support/browser.ts';
import { isWhole, layoutFaults } from '../support/layout.ts';
import { callApi, type RemotePlayer, signInAt } from '../support/remote-player.ts';
import { runServerCommand } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { go, heading, link, useVenue, words } from '../support/venue.ts';

const storage = ['--data', temporaryFolder()];
const venue = useVenue([...storage, '--registration', 'invite', '--private', '--contact', '<b>Sam</b>']);

let sam: RemotePlayer;
beforeAll(async () => {
  await runServerCommand(['add-player', 'Sam', '--password-stdin', ...storage], {
    input: PASSWORD,
  });
  sam = await signInAt(venue.url(), 'Sam');
});

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const unfold = (page: Page, name: string) => page.locator('summary', { hasText: name }).click();
const secretOn = (page: Page) => page.locator('.secret:visible').innerText();

test('a newcomer comes in by a link, saves the code after a game, and recovers through a lost reply', async () => {
  const page = await venue.phone({ viewport: { width: 320, height: 568 } });
  await go(page, '/leaderboards');
  await page.getByText('This server is private.').waitFor();
  await go(page, '/register');
  await field(page, 'Invitation code').fill('AAAAAAAAAA');
  await submitCredentials(page, 'Register', 'Nova');
  await expect.poll(words(page, '[role=alert]')).toContain('wrong, used or expired');

  await go(page, `/c/${(await sam.challenge(null)).code}`);
  await link(page, 'Register').click();
  await submitCredentials(page, 'Register', 'Nova');
  await expect.poll(isWhole(button(page, 'Accept'))).toBe(true);
  await button(page, 'Accept').click();
  await status(page, 'Score').waitFor();
  expect(await page.locator('.secret:visible').count()).toBe(0);

  await go(page, '/profile');
  const code = await secretOn(page);
  expect(await layoutFaults(page)).toEqual([]);
  // At 200% zoom the notice alone is taller than the screen.
  await go(page, '/?mode=rush');
  await page.setViewportSize({ width: 160, height: 284 });
  await link(page, 'Duel').evaluate((duel) => duel.scrollIntoView({ block: 'center' }));
  await expect.poll(isWhole(link(page, 'Duel'))).toBe(true);
  await page.setViewportSize({ width: 320, height: 568 });
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  const file = readFileSync(await download.path(), 'utf8');
  expect(file).toContain(code);

  await go(page, '/login');
  await link(page, 'Forgot password?').click();
  await page.getByText('To reach the host: <b>Sam</b>').waitFor();
  await field(page, 'Recovery code').fill(file);
  await field(page, 'New password').fill('battery staple');
  await page.route(
    '**/api/v1/auth/recover',
    async (route) => {
      await callApi(venue.url(), 'POST', '/auth/recover', route.request().postDataJSON());
      await route.abort();
    },
    { times: 1 },
  );
  await button(page, 'Set password').click();
  await page.getByText('No answer came.').waitFor();
  await button(page, 'Set password').click();
  await expect.poll(() => secretOn(page)).not.toBe(code);
  const next = { username: 'Nova', recoveryCode: await secretOn(page), newPassword: PASSWORD };
  expect((await callApi(venue.url(), 'POST', '/auth/recover', next)).status).toBe(200);
});

test('a QR code asks before it signs in, takes no guest runs, and its device can be signed out', async () => {
  const laptop = await venue.phoneOf('Sam');
  await go(laptop, '/profile');
  await link(laptop, 'Get one').click();
  await field(laptop, 'Password').fill(PASSWORD);
  await button(laptop, 'Make a new code').click();
  await button(laptop, 'Done').click();
  await unfold(laptop, 'Sign in on another device');
  await button(laptop, 'Show a code').click();
  const code = await secretOn(laptop);

  const phone = await venue.phone({ userAgent: 'Mozilla/5.0 (iPhone) Safari/604.1' });
  const score = await playAndGiveUp(phone);
  const sent: string[] = [];
  phone.on('request', (request) => sent.push(JSON.stringify([request.url(), request.headers()])));
  await phone.goto(`/link#Sam.${code}`);
  await heading(phone, 'Sign in as Sam?').waitFor();
  expect(phone.url()).toBe(`${venue.url()}/link`);
  await waitForSync(phone, 'Sign in to sync');
  await button(phone, 'Yes, sign me in').click();
  await waitForSync(phone);
  expect(sent.join()).not.toContain(code);

  const runCount = async () => (await sam.state()).runs.filter((run) => run.score === score).length;
  const before = await runCount();
  await go(phone, '/settings');
  await button(phone, 'Bring 1 guest run').click();
  await expect.poll(runCount).toBe(before + 1);

  // Done was pressed, but the code was neither copied nor saved.
  expect(await (await sam.call('GET', '/auth/recovery-code')).json()).toMatchObject({ kept: false });

  await unfold(laptop, 'Signed-in devices');
  await button(laptop, 'Sign out Safari on iPhone').click();
  await waitForSync(phone, 'Sign in to sync');
  await button(laptop, 'Sign out Safari on iPhone').waitFor({ state: 'detached' });
});
