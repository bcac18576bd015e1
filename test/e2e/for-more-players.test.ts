// The relaxed pace, the large pad, the high-contrast skin and the music's switch.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, register, waitForSync } from '../support/browser.ts';
import { giveUpAndReadRun, showFrames, startGame, useCabinet } from '../support/cabinet.ts';
import { registerAt, signInAt } from '../support/remote-player.ts';
import { go, link, words } from '../support/venue.ts';

const cabinet = useCabinet();

const choose = (page: Page, setting: string, name: string) =>
  page.getByRole('radiogroup', { name: setting, exact: true }).getByRole('radio', { name }).check();

async function resume(page: Page) {
  await button(page, 'Resume').click();
  await button(page, 'Pause').waitFor();
}

test('a relaxed game runs at 70% and stays marked, and an attempt runs at full speed', async () => {
  const page = await cabinet.open();
  await register(page, 'Ada');
  await go(page, '/settings');
  await choose(page, 'Pace', 'Relaxed');
  await go(page, '/');
  await startGame(page);
  await showFrames(page, 201);
  await expect.poll(words(page, '.callouts')).toContain('Relaxed');

  // Back to full speed, through a relaunch: 108 ticks count it in, and 60 are played.
  await button(page, 'Pause').click();
  await choose(page, 'Pace', 'Full');
  await page.getByText('stays marked').waitFor();
  await page.reload();
  await resume(page);
  await showFrames(page, 1 + 168);
  const run = await giveUpAndReadRun(page);
  expect(run.relaxed).toBe(true);
  expect(Math.abs(run.ticks - (0.7 * 201 + 60))).toBeLessThan(2);
  expect(await words(page)()).toMatch(/Classic \(relaxed\).*cannot be staked/);
  await waitForSync(page);
  const ada = await signInAt(cabinet.url(), 'Ada');
  await expect.poll(async () => (await ada.state()).runs).toMatchObject([run]);

  const { id } = await (await registerAt(cabinet.url())).challenge(ada);
  await go(page, '/settings');
  await choose(page, 'Pace', 'Relaxed');
  await go(page, `/challenges/${id}`);
  await button(page, 'Accept').click();
  await button(page, 'Pause').waitFor();
  await page.keyboard.press('ArrowLeft');
  await showFrames(page, 1 + 120);
  await button(page, 'Pause').click();
  await page.getByText('always played at full speed').waitFor();
  const attempt = await giveUpAndReadRun(page);
  expect(attempt).not.toHaveProperty('relaxed');
  expect(Math.abs(attempt.ticks - 120)).toBeLessThan(2);

  await link(page, 'Profile').click();
  await link(page, /^Classic \(relaxed\)/).waitFor();
});
