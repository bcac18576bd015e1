import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { button } from '../support/browser.ts';
import { giveUpAndReadRun, showFrames, startGame, turnsOf, useCabinet } from '../support/cabinet.ts';
import { go, link } from '../support/venue.ts';

const cabinet = useCabinet();

/** Whether both its top and its foot are on the screen and uncovered, without scrolling. */
const isWhole = (control: Locator) => () =>
  control.evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
  });

test('on a small phone the controls of a game, its replay and Watch are all in view', async () => {
  const page = await cabinet.open('/?mode=daily', {
    viewport: { width: 568, height: 320 },
    timezoneId: 'Asia/Tokyo',
    serviceWorkers: 'block',
  });
  await page.getByText(/A new one comes at 9:00\sAM/).waitFor();
  await startGame(page);
  await button(page, 'Pause').click();
  await expect.poll(isWhole(button(page, 'Resume'))).toBe(true);
  await button(page, 'Give up').click();
  await expect.poll(isWhole(button(page, 'Play again'))).toBe(true);

  await page.setViewportSize({ width: 667, height: 375 });
  await link(page, 'Watch the replay').click();
  await expect.poll(isWhole(button(page, 'Speed 1×'))).toBe(true);

  await page.setViewportSize({ width: 390, height: 844 });
  await go(page, '/watch');
  await page.getByRole('radio', { name: 'Hunter' }).check();
  await expect.poll(isWhole(link(page, 'Beat the computer'))).toBe(true);
});

test("Hunter's Ready covers nobody, its walls outlive forced colours, and Control can steer", async () => {
  const page = await cabinet.open('/?mode=hunter', {
    forcedColors: 'active',
    serviceWorkers: 'block',
    prepare: () => {
      const keys = ['ControlLeft', 'KeyA', 'KeyS', 'KeyD'];
      localStorage.setItem('chomp-duel/preferences', JSON.stringify({ keys, hasSteered: true }));
    },
  });
  await startGame(page);
  await showFrames(page, 20);
  const covered = await page.locator('.callout').evaluate((ready) => {
    for (const animation of ready.getAnimations()) animation.finish();
    const words = ready.getBoundingClientRect();
    return [...document.querySelectorAll('.actors canvas:not([hidden])')].map((actor) => {
      const { top, bottom } = actor.getBoundingClientRect();
      return top < words.bottom && bottom > words.top;
    });
  });
  expect(covered).toEqual([false, false]);
  const walls = await page.locator('.light').evaluate((light) => getComputedStyle(light).backgroundColor);
  expect(walls).toBe('rgb(63, 224, 197)');

  await page.keyboard.press('ControlLeft');
  await showFrames(page, 2);
  expect(turnsOf(await giveUpAndReadRun(page))).toBe('U');
});
