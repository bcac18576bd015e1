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

/** Counts the notes that are played. */
function listenIn() {
  const { exponentialRampToValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.exponentialRampToValueAtTime = function (...args) {
    sessionStorage.notes = Number(sessionStorage.notes ?? 0) + 1;
    return exponentialRampToValueAtTime.apply(this, args);
  };
}

/** The notes of some frames, which take as long as they would on a screen. */
async function notesIn(page: Page, frames: number) {
  await page.evaluate(() => sessionStorage.clear());
  for (let shown = 0; shown < frames; shown += 6) {
    await showFrames(page, 6);
    await page.waitForTimeout(100);
  }
  return page.evaluate(() => Number(sessionStorage.notes ?? 0));
}

test('the skin, the large pad and the music are chosen in Settings, and a replay has sound', async () => {
  const page = await cabinet.open('/settings', { prepare: listenIn });
  await choose(page, 'Skin', 'High contrast');
  await choose(page, 'Pad size', 'Large');
  await choose(page, 'Music', 'Off');
  await page.goto('/');
  await waitForSync(page, 'Sign in to sync');
  await startGame(page);

  // By now the player stands at a wall, with no dot to eat and no ghost near.
  await showFrames(page, 170);
  expect(await notesIn(page, 30)).toBe(0);
  const walls = page.locator('game-screen .light');
  expect(await walls.evaluate((light) => getComputedStyle(light).backgroundColor)).toBe('rgb(139, 131, 131)');
  for (const name of ['Up', 'Left', 'Down', 'Right']) {
    const { x, y, width, height } = (await button(page, name).boundingBox())!;
    expect([Math.min(width, height) >= 90, x + width <= 390, y + height <= 844]).toEqual([true, true, true]);
  }

  await button(page, 'Pause').click();
  await choose(page, 'Music', 'On');
  await resume(page);
  await showFrames(page, 1 + 108);
  expect(await notesIn(page, 30)).toBeGreaterThan(0);

  await giveUpAndReadRun(page);
  await expect.poll(() => notesIn(page, 12)).toBeGreaterThan(0);
});
