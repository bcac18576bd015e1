import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button } from '../support/browser.ts';
import { giveUpAndReadRun, showFrames, startGame, turnsOf, useCabinet } from '../support/cabinet.ts';
import { words } from '../support/venue.ts';

const cabinet = useCabinet();

/** One finger, through the browser's real gesture handling: down on the first point, up after the last. */
async function touch(page: Page, points: number[][], beforeLifting = async () => {}) {
  const browser = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    await browser.send('Input.dispatchTouchEvent', {
      type: index ? 'touchMove' : 'touchStart',
      touchPoints: [{ x, y }],
    });
    await showFrames(page, 2);
  }
  await beforeLifting();
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await showFrames(page, 2);
}

const stroke = ([x, y]: number[], stepX: number, stepY: number) =>
  Array.from({ length: 8 }, (_, step) => [x + step * stepX, y + step * stepY]);

const pageState = (page: Page) =>
  page.evaluate(() => ({
    scrolled: scrollX + scrollY,
    zoom: visualViewport!.scale,
    selected: String(getSelection()),
  }));

async function press(page: Page, ...keys: KeyboardEventInit[]) {
  for (const key of keys) {
    await page.evaluate((init) => dispatchEvent(new KeyboardEvent('keydown', init)), key);
    await showFrames(page, 2);
  }
}

test('drags and double taps steer, and nothing reloads, scrolls, zooms or is selected', async () => {
  const page = await cabinet.open();
  await startGame(page);
  await touch(page, stroke([195, 75], 0, 50));
  await touch(page, stroke([60, 300], 40, 0));
  for (let tap = 0; tap < 2; tap++) await touch(page, [[30, 25]]);

  expect(await pageState(page)).toEqual({ scrolled: 0, zoom: 1, selected: '' });
  expect(turnsOf(await giveUpAndReadRun(page))).toBe('DR');
});

test('other pages still scroll and zoom', async () => {
  const page = await cabinet.open('/', { viewport: { width: 360, height: 480 } });
  await startGame(page);
  await button(page, 'Pause').click();
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Gator' }).waitFor();

  await touch(page, stroke([8, 400], 0, -40));
  await expect.poll(async () => (await pageState(page)).scrolled).toBeGreaterThan(0);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.synthesizePinchGesture', { x: 180, y: 240, scaleFactor: 2 });
  await expect.poll(async () => (await pageState(page)).zoom).toBeGreaterThan(1);
});

test('a finger below the maze turns twice without lifting, and a wobbly tap does nothing', async () => {
  const page = await cabinet.open();
  await startGame(page);
  await touch(
    page,
    [
      [120, 700],
      [90, 700],
      [90, 670],
    ],
    async () => {
      await expect.poll(() => button(page, 'Up').getAttribute('class')).toBe('lit');
    },
  );
  await touch(page, [
    [120, 700],
    [123, 700],
    [123, 703],
  ]);

  expect(turnsOf(await giveUpAndReadRun(page))).toBe('LU');
});

test('keys are read by position, whatever the layout or Caps Lock says', async () => {
  const page = await cabinet.open();
  await startGame(page);
  await press(
    page,
    { code: 'KeyW', key: 'z' },
    { code: 'KeyD', key: 'D' },
    { code: 'KeyZ', key: 'w' },
    { code: 'ArrowDown' },
    { code: 'KeyA', ctrlKey: true },
  );

  expect(turnsOf(await giveUpAndReadRun(page))).toBe('URD');
});

test('a key can be remapped, and is remembered', async () => {
  const page = await cabinet.open('/settings');
  await button(page, 'Up key W').click();
  await page.keyboard.press('ControlLeft');
  await page.getByText('Control cannot steer').waitFor();
  await button(page, 'Up key W').click();
  await page.keyboard.press('KeyI');
  await page.goto('/');
  await startGame(page);
  await press(page, { code: 'KeyW' }, { code: 'KeyD' }, { code: 'KeyI' });

  expect(turnsOf(await giveUpAndReadRun(page))).toBe('RU');
});

test('a key is named as the layout has it, or else by what it typed', async () => {
  const page = await cabinet.open('/settings', {
    serviceWorkers: 'block',
    prepare: () => {
      const keyboard = { getLayoutMap: async () => new Map([['KeyW', 'z']]) };
      Object.defineProperty(navigator, 'keyboard', { value: keyboard });
    },
  });
  await button(page, 'Up key Z').click();
  await button(page, 'Up key Z').dispatchEvent('keydown', { code: 'Semicolon', key: 'm' });
  await page.reload();
  await expect.poll(words(page, '.keys')).toBe('Up key M Left key A Down key S Right key D');
});

test('the pad steers by touch and by keyboard, and can change hands or hide', async () => {
  const page = await cabinet.open();
  await startGame(page);
  await button(page, 'Right').tap();
  await button(page, 'Down').press('Enter');
  await showFrames(page, 3);
  expect((await button(page, 'Up').boundingBox())!.x).toBeGreaterThan(195);

  const choosePad = async (name: string) => {
    await button(page, 'Pause').click();
    await page.getByRole('radio', { name }).check();
    await button(page, 'Resume').click();
    await button(page, 'Pause').waitFor();
  };
  await choosePad('Left');
  expect((await button(page, 'Up').boundingBox())!.x).toBeLessThan(195);
  await choosePad('Hidden');
  expect(await button(page, 'Up').count()).toBe(0);
  expect(turnsOf(await giveUpAndReadRun(page))).toBe('RD');
});

test('a gamepad starts, steers and pauses', async () => {
  const page = await cabinet.open('/', {
    prepare: () => {
      const pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
      Object.assign(navigator, { getGamepads: () => [null, pad] });
    },
  });
  const hold = (index: number, axes = [0, 0]) =>
    page.evaluate(
      (held) =>
        Object.assign(navigator.getGamepads()[1]!, {
          axes: held.axes,
          buttons: { [held.index]: { pressed: true } },
        }),
      { index, axes },
    );
  const expectLit = (name: string) => expect.poll(() => button(page, name).getAttribute('class')).toBe('lit');

  await hold(9);
  await button(page, 'Pause').waitFor();
  await hold(12);
  await expectLit('Up');
  await hold(-1, [0.9, 0.2]);
  await expectLit('Right');
  await showFrames(page, 4);
  await hold(9);
  await button(page, 'Resume').waitFor();

  expect(turnsOf(await giveUpAndReadRun(page))).toBe('UR');
});

test('in a maze turned to fit the screen, the controls follow the view', async () => {
  const page = await cabinet.open('/?mode=hunter');
  await startGame(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect
    .poll(() =>
      page
        .locator('canvas')
        .first()
        .evaluate((canvas: HTMLCanvasElement) => canvas.width > canvas.height),
    )
    .toBe(true);
  await press(page, { code: 'ArrowRight' });

  await expect.poll(() => button(page, 'Right').getAttribute('class')).toBe('lit');
  expect(turnsOf(await giveUpAndReadRun(page))).toBe('U');
});
