import { expect, test } from 'vitest';
import { button, giveUp, openPhone, STILL } from '../support/browser.ts';
import { giveUpAndReadRun, showFrames, startGame, turnsOf, useCabinet } from '../support/cabinet.ts';
import { reading } from '../support/languages.ts';
import { isWhole } from '../support/layout.ts';
import { registerFriend } from '../support/market.ts';
import { playRun } from '../support/runs.ts';
import { go, link } from '../support/venue.ts';

const cabinet = useCabinet();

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
  const widthOf = async (name: string) => (await button(page, name).boundingBox())!.width;
  // The other pages' styles stay once they have loaded, which the ticket below makes them do.
  const giveUpWidth = await widthOf('Give up');
  expect(giveUpWidth).toBeLessThan((await widthOf('Resume')) / 2);
  await button(page, 'Give up').click();
  await expect.poll(isWhole(button(page, 'Play again'))).toBe(true);

  await page.setViewportSize({ width: 667, height: 375 });
  await link(page, 'Watch the replay').click();
  await expect.poll(isWhole(button(page, 'Speed 1×'))).toBe(true);

  await page.setViewportSize({ width: 390, height: 844 });
  await go(page, '/watch');
  await page.getByRole('radio', { name: 'Hunter' }).check();
  await expect.poll(isWhole(link(page, 'Beat the computer'))).toBe(true);

  await go(page, '/');
  await startGame(page);
  await button(page, 'Pause').click();
  expect(await widthOf('Give up')).toBeCloseTo(giveUpWidth, 0);
});

test.each(['es', 'pt-BR', 'fr'])('in %s, a small phone shows the whole pause sheet', async (locale) => {
  const page = await openPhone(cabinet.browser(), cabinet.url(), {
    ...STILL,
    serviceWorkers: 'block',
    viewport: { width: 320, height: 568 },
    locale,
  });
  const { press, text } = reading(page, locale);
  await press('PLAY.play');
  await press('PLAY.pause');
  await text('PACE.pace').first().waitFor();
  expect(await page.locator('pause-notes').evaluate((notes) => notes.scrollHeight - notes.clientHeight)).toBe(
    0,
  );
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
  const actorsAre = await page.locator('.callout').evaluate((ready) => {
    for (const animation of ready.getAnimations()) animation.finish();
    const words = ready.getBoundingClientRect();
    const actors = document.querySelector<HTMLCanvasElement>('.actors canvas')!;
    const hasInk = (top: number, height: number) =>
      actors.getContext('2d')!.getImageData(0, top, actors.width, height).data.some(Boolean);
    return {
      inMaze: hasInk(0, actors.height),
      besideWords: hasInk(words.top - actors.getBoundingClientRect().top, words.height),
    };
  });
  expect(actorsAre).toEqual({ inMaze: true, besideWords: false });
  const walls = await page.locator('.light').evaluate((light) => getComputedStyle(light).backgroundColor);
  expect(walls).toBe('rgb(63, 224, 197)');
  const ring = page.locator('.swipe-ring');
  const [ringBox, padBox] = await Promise.all([ring.boundingBox(), page.locator('.thumb-pad').boundingBox()]);
  expect(ringBox!.height).toBeLessThanOrEqual(padBox!.height);

  await page.keyboard.press('ControlLeft');
  await showFrames(page, 2);
  expect(turnsOf(await giveUpAndReadRun(page))).toBe('U');
});

test.each([
  ['no-preference', 'counting'],
  ['reduce', 'lost'],
] as const)(
  "with motion at %s a race's result opens as %s, and Escape ends the count",
  async (reducedMotion, first) => {
    const rival = await registerFriend(cabinet.url(), `Rival_${first}`);
    const run = playRun({ maxTicks: 600 });
    await rival.act({ type: 'run.record', run });
    const page = await cabinet.open(`/?race=${run.id}`, { reducedMotion, serviceWorkers: 'block' });
    await startGame(page);
    await button(page, 'Pause').click();
    await page.evaluate(() => void (performance.now = () => 0));
    await giveUp(page);
    const outcome = () => page.locator('.result').getAttribute('data-outcome');
    expect(await outcome()).toBe(first);
    await page.keyboard.press('Escape');
    await expect.poll(outcome).toBe('lost');
  },
);

test.each([
  ['right', 'de'],
  ['left', 'de'],
  ['right', 'ar'],
])("with the pad on the %s in %s, a small phone's lesson covers no key", async (pad, locale) => {
  const page = await openPhone(cabinet.browser(), cabinet.url(), {
    ...STILL,
    serviceWorkers: 'block',
    viewport: { width: 320, height: 568 },
    locale,
  });
  await page.evaluate(
    (json) => localStorage.setItem('chomp-duel/preferences', json),
    JSON.stringify({ pad }),
  );
  await page.goto('/?stage=1');
  await page.locator('start-screen .primary').click();
  await page.locator('.hint').waitFor();
  const lesson = (await page.locator('.hint').boundingBox())!;
  const keys = (await page.locator('.d-pad').boundingBox())!;
  expect(Math.max(keys.x - lesson.x - lesson.width, lesson.x - keys.x - keys.width)).toBeGreaterThan(0);
});
