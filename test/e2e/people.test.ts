import { expect, test } from 'vitest';
import { button, playAndGiveUp, waitForSync, waitForWorker } from '../support/browser.ts';
import { go, heading, link, useVenue, WITH_WORKER, words } from '../support/venue.ts';

const venue = useVenue();

test('a display name and who may challenge are chosen in Settings, offline too', async () => {
  const [zoe] = await venue.friends('zoe_r');
  const page = await venue.phoneOf(zoe.name);
  await link(page, 'Settings').click();
  const field = page.getByLabel('Display name');
  await field.fill('Zo\u202ee');
  await field.press('Enter');
  await page.getByRole('alert').filter({ hasText: 'direction of text' }).waitFor();

  await page.context().setOffline(true);
  await field.fill('  Zoë   Ray ');
  await button(page, 'Save').click();
  await page.getByText('Others see it after the next sync').waitFor();
  await expect.poll(() => field.inputValue()).toBe('Zoë Ray');
  await page.getByRole('radio', { name: 'Nobody' }).check();
  await waitForSync(page, '2 waiting');
  await page.context().setOffline(false);
  await waitForSync(page);
  expect((await zoe.state()).profile).toMatchObject({ displayName: 'Zoë Ray', challengesFrom: 'nobody' });
});

test('a player is found, offered only what they would take, and named offline', async () => {
  const [max, ivy] = await venue.friends('Max', 'ivy_7');
  await ivy.act({ type: 'profile.update', displayName: 'Ívy <b>Lee</b>', challengesFrom: 'nobody' });
  const page = await venue.phoneOf(max.name, WITH_WORKER);
  const opponent = () => page.getByLabel('Opponent', { exact: true }).inputValue();

  await go(page, '/leaderboards');
  await link(page, 'Find a player').click();
  await page.getByRole('searchbox').fill(' IVY  7');
  await link(page, 'Ívy <b>Lee</b> @ivy_7').click();
  await expect.poll(words(page)).toContain('@ivy_7 1,500 Provisional rating');
  expect(await words(page)()).toContain('This player is not taking challenges or duels.');
  expect(await button(page, 'Duel').count()).toBe(0);

  await ivy.act({ type: 'profile.update', challengesFrom: 'anyone' });
  await page.goBack();
  await link(page, 'Ívy <b>Lee</b> @ivy_7').click();
  await button(page, 'Duel').click();
  await expect.poll(opponent).toBe('ivy_7');
  await page.getByLabel('Opponent', { exact: true }).fill('ivy <b');
  await button(page, 'Ívy <b>Lee</b> @ivy_7').click();
  await expect.poll(opponent).toBe('ivy_7');
  await page.goBack();
  await button(page, 'Challenge').click();
  const stake = await playAndGiveUp(page);
  await button(page, 'Send challenge').click();
  await expect.poll(async () => (await ivy.state()).challenges).toMatchObject([{ from: 'Max', stake }]);

  const { id } = await ivy.send(max.name);
  await go(page, `/challenges/${id}`);
  await heading(page, 'Head to head with Ívy <b>Lee</b> @ivy_7').waitFor();
  expect(await words(page, '.odds')()).toContain('in your only game like it');
  await waitForWorker(page);
  await page.context().setOffline(true);
  await page.reload();
  await heading(page, 'Head to head with Ívy <b>Lee</b> @ivy_7').waitFor();
});
