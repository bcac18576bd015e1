import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { button } from '../support/browser.ts';
import { layoutFaults } from '../support/layout.ts';
import { registerAt } from '../support/remote-player.ts';
import { runServerCommand } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { go, heading, link, useVenue, words } from '../support/venue.ts';

const storage = ['--data', temporaryFolder()];
const venue = useVenue(storage);

test('a player reports a cheat, is made admin, and deals with it from a phone', async () => {
  const [cheat, ann] = [await registerAt(venue.url(), 'Cheat'), await registerAt(venue.url(), 'Ann')];
  await cheat.sync([{ type: 'profile.update', displayName: '<b>Rude</b>' }]);
  const challenge = await cheat.challenge(ann);
  await ann.lose(challenge);
  const page = await venue.phoneOf('Ann');
  const inSheet = (name: string) => page.getByRole('dialog').getByRole('button', { name, exact: true });
  const openView = async (name: string, text: string) => {
    await page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name }).click();
    await expect.poll(words(page)).toContain(text);
    expect(await layoutFaults(page)).toEqual([]);
  };

  for (const [path, what, reason] of [
    [`/runs/${challenge.runId}`, 'run', 'It looks like cheating'],
    ['/players/cheat', 'name', 'It is offensive'],
  ]) {
    await go(page, path);
    await button(page, `Report this ${what}`).click();
    await inSheet(reason).click();
    await page.getByText('Reported to the host').waitFor();
  }
  await go(page, '/admin');
  await heading(page, 'For admins only').waitFor();

  await go(page, '/settings');
  await runServerCommand(['make-admin', 'Ann', ...storage]);
  await link(page, 'Admin').click();
  await openView('Reports', '<b>Rude</b>');
  const remove = page.getByRole('button', { name: /^Remove: the run of/ });
  await remove.click();
  await inSheet('Cancel').click();
  expect((await ann.state()).profile.points).toBe(-challenge.stake);
  await remove.click();
  await inSheet('Remove').click();
  await remove.waitFor({ state: 'detached' });

  await link(page, 'Rename or disable').click();
  await page.getByLabel('New username').fill('Reformed');
  await button(page, 'Rename').click();
  await inSheet('Rename').click();
  await heading(page, 'Reformed').waitFor();
  expect(await layoutFaults(page)).toEqual([]);

  await openView('Codes', 'Invitation codes');
  await button(page, 'Make a code').click();
  await page.getByText('1 of 1 use left').waitFor();
  await openView('Log', 'rename Reformed Cheat to Reformed Ann');
  await openView('Server', 'Last good backup');
  await openView('Players', 'Reformed');

  await go(page, `/challenges/${challenge.id}`);
  await expect.poll(words(page)).toContain('The host voided the result');
  expect(await words(page)()).not.toMatch(/Cheat|You lost/);
});

test('the admin page is one script, which the service worker does not cache', () => {
  const site = join(import.meta.dirname, '../../dist/web');
  const read = (file: string) => readFileSync(join(site, file), 'utf8');
  const scripts = readdirSync(join(site, 'assets')).filter((name) => /^[^.]+\.js$/.test(name));
  const holders = scripts.filter((name) => /Give a reset code|admin-reports/.test(read(`assets/${name}`)));
  expect(holders).toHaveLength(1);
  expect(scripts.filter((name) => !read('sw.js').includes(name))).toEqual(holders);
});
