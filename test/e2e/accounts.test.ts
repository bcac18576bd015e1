import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, PASSWORD, playAndGiveUp, submitCredentials, waitForSync } from '../support/browser.ts';
import { callApi } from '../support/remote-player.ts';
import { playRun } from '../support/runs.ts';
import { go, heading, itemNames, link, useVenue, words } from '../support/venue.ts';

const venue = useVenue();

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

test('a refusal is explained, and signing in returns to the page that asked for it', async () => {
  await venue.friends('Taken');
  const page = await venue.phone();
  const alert = words(page, '[role=alert]');

  await link(page, 'Notifications').click();
  await link(page, 'Register').click();
  await submitCredentials(page, 'Register', 'TAKEN');
  await expect.poll(alert).toMatch(/taken/i);
  await submitCredentials(page, 'Register', '<b>x</b>');
  await expect.poll(alert).toContain('3 to 20 letters');

  await link(page, 'Been here before? Sign in').click();
  await heading(page, 'Welcome back').waitFor();
  await submitCredentials(page, 'Sign in', ' @taken. ');
  await page.waitForURL('/notifications');
});

test('a link cannot send a player to another site after signing in', async () => {
  await venue.friends('Wary');
  const page = await venue.phone();
  await go(page, '/login?then=//elsewhere.test/');
  await submitCredentials(page, 'Sign in', 'Wary');
  await button(page, 'Play').waitFor();
  expect(page.url()).toBe(`${venue.url()}/`);
});

test("a guest's runs move to an existing account only once the player confirms", async () => {
  const [ada] = await venue.friends('Returner');
  const scores = async () => (await ada.state()).runs.map(({ score }) => score);
  const page = await venue.phone();
  const score = await playAndGiveUp(page);

  await link(page, 'Sign in').click();
  await submitCredentials(page, 'Sign in', ada.name);
  await waitForSync(page);
  expect(await scores()).toEqual([]);
  await button(page, 'Keep my runs').click();
  await expect.poll(scores).toEqual([score]);
});

test('a newcomer who leaves their guest runs is not asked again, and an ended login is named by Export', async () => {
  const page = await venue.phone();
  await playAndGiveUp(page);
  await go(page, '/register?then=/profile');
  await field(page, 'Keep my guest runs').uncheck();
  await submitCredentials(page, 'Register', 'Fresh');
  await button(page, 'Add 1 run from this device').waitFor();
  expect(await button(page, 'Keep my runs').count()).toBe(0);

  await link(page, 'Settings').click();
  await page.context().clearCookies();
  await link(page, 'Export my data').click();
  await expect.poll(words(page, 'data-export')).toContain('Your login has ended');
  expect(await link(page, 'Sign in').getAttribute('href')).toBe('/login?then=%2Fsettings');
});

test('the profile lists runs a page at a time, and signing out shows what is unsynced and keeps it', async () => {
  const [bea, cal] = await venue.friends('Leaver', 'Caller');
  await bea.act(
    ...Array.from({ length: 21 }, () => ({ type: 'run.record' as const, run: playRun({ maxTicks: 1 }) })),
  );
  const { id } = await cal.send(bea.name);
  const page = await venue.phoneOf(bea.name);
  await link(page, 'Profile').click();
  await expect.poll(itemNames(page)).toHaveLength(20);
  await button(page, 'Show more').click();
  await expect.poll(itemNames(page)).toHaveLength(21);

  await page.context().setOffline(true);
  await go(page, '/notifications');
  await button(page, 'Decline').click();
  await waitForSync(page, '2 waiting');
  await link(page, 'Profile').click();
  await button(page, 'Sign out').click();
  await heading(page, '2 changes not synced yet').waitFor();
  await button(page, 'Sign out anyway').click();
  await heading(page, 'Guest').waitFor();
  await expect.poll(itemNames(page)).toEqual([]);

  await page.context().setOffline(false);
  await link(page, 'Sign in').click();
  await submitCredentials(page, 'Sign in', bea.name);
  await expect.poll(() => cal.find(id)).toMatchObject({ state: 'declined' });
});

test('a player exports everything, changes the password, and deletes the account with the new one', async () => {
  const [dan, eli] = await venue.friends('Quitter', 'Stayer');
  const { id, runId, stake } = await dan.send(eli.name);
  const page = await venue.phoneOf(dan.name);
  await link(page, 'Settings').click();

  await page.context().setOffline(true);
  await link(page, 'Export my data').click();
  await expect.poll(words(page, 'data-export')).toContain('The server cannot be reached');
  await page.context().setOffline(false);
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Export my data').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(runId);

  await page.locator('summary', { hasText: 'Change password' }).click();
  await field(page, 'Current password').fill(PASSWORD);
  await field(page, 'New password').fill('battery staple');
  await button(page, 'Change password').click();
  await expect.poll(words(page)).toContain('Your other devices are signed out');

  await page.locator('summary', { hasText: 'Delete account' }).click();
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Delete account').click();
  await page.getByText('That is not your current password.', { exact: true }).waitFor();
  await field(page, 'Password').fill('battery staple ');
  await button(page, 'Delete account').click();
  await page.getByText('begins or ends with a space').waitFor();
  await field(page, 'Password').fill('battery staple');
  await button(page, 'Delete account').click();
  await button(page, 'Play').waitFor();
  await waitForSync(page, 'Sign in to sync');

  await go(page, `/login?then=/challenges/received`);
  await submitCredentials(page, 'Sign in', eli.name);
  await expect.poll(itemNames(page)).toEqual([`From [deleted], stake ${stake}, cancelled`]);
  await go(page, `/challenges/${id}`);
  await expect.poll(words(page)).toContain('The other player deleted their account');
});

test('a retry after a lost reply gets the real outcome, and a second device hears of the deletion', async () => {
  const page = await venue.phone();
  /** The server acts on the next such request, and the phone hears nothing of it, not even its cookie. */
  const loseReplyTo = async (path: string, ask: () => Promise<void>) => {
    await page.route(
      `**/api/v1${path}`,
      async (route) => {
        const request = route.request();
        const { cookie = '' } = await request.allHeaders();
        await callApi(venue.url(), request.method(), path, request.postDataJSON(), { cookie });
        await route.abort();
      },
      { times: 1 },
    );
    await ask();
    await page.getByText('The server cannot be reached').waitFor();
  };

  await go(page, '/register');
  await loseReplyTo('/auth/register', () => submitCredentials(page, 'Register', 'Unlucky'));
  await page.reload();
  await submitCredentials(page, 'Register', 'Unlucky');
  await waitForSync(page);

  await go(page, '/settings');
  await page.locator('summary', { hasText: 'Change password' }).click();
  await field(page, 'Current password').fill(PASSWORD);
  await field(page, 'New password').fill(PASSWORD.toUpperCase());
  await loseReplyTo('/auth/password', () => button(page, 'Change password').click());
  await field(page, 'New password').fill('something else');
  await button(page, 'Change password').click();
  await page.getByText('Your earlier try changed the password').waitFor();
  await field(page, 'New password').fill(PASSWORD.toUpperCase());
  await button(page, 'Change password').click();
  await expect.poll(words(page)).toContain('Your other devices are signed out');

  const tablet = await venue.phone();
  await go(tablet, '/login');
  await field(tablet, 'Username').fill('Unlucky');
  await field(tablet, 'Password').fill(PASSWORD.toUpperCase());
  await button(tablet, 'Sign in').click();
  await waitForSync(tablet);

  // The phone must find out by its retry, and not from a sync.
  await page.route('**/api/v1/sync', (route) => route.abort());
  await page.locator('summary', { hasText: 'Delete account' }).click();
  await field(page, 'Password').fill(PASSWORD.toUpperCase());
  await loseReplyTo('/me', () => button(page, 'Delete account').click());
  await button(page, 'Delete account').click();
  for (const device of [page, tablet]) await device.getByText('Your account was deleted').waitFor();
  await go(tablet, '/login');
  await submitCredentials(tablet, 'Sign in', 'Unlucky');
  await expect.poll(words(tablet, '[role=alert]')).toBe('This account was deleted.');
});
