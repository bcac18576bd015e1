import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, readScore } from '../support/browser.ts';
import { giveUpAndReadRun, showFrames, startGame, useCabinet } from '../support/cabinet.ts';

const cabinet = useCabinet();

const board = (page: Page) => page.locator('canvas').first();

async function expectWholeSharpMaze(page: Page) {
  const fits = () =>
    board(page).evaluate((canvas: HTMLCanvasElement) => {
      const { left, top, right, bottom, width, height } = canvas.getBoundingClientRect();
      return {
        whole: left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight,
        sharp:
          Math.abs(width * devicePixelRatio - canvas.width) < 0.1 &&
          Math.abs(height * devicePixelRatio - canvas.height) < 0.1,
      };
    });
  await expect.poll(fits).toEqual({ whole: true, sharp: true });
}

/** How many different pixels lie along the rim at the top of the maze. A seam would add one. */
const shadesAlongTopRim = (page: Page) =>
  board(page).evaluate((canvas: HTMLCanvasElement) => {
    const row = Math.floor((canvas.width / 28) * 0.12);
    const { data } = canvas.getContext('2d')!.getImageData(canvas.width * 0.1, row, canvas.width * 0.8, 1);
    return new Set(new Uint32Array(data.buffer)).size;
  });

test.each([1, 2, 2.625, 3])(
  'at pixel ratio %d the maze is whole and seamless, turned or zoomed, in one run',
  async (deviceScaleFactor) => {
    const page = await cabinet.open('/', { deviceScaleFactor });
    await startGame(page);
    await showFrames(page, 150);
    await expectWholeSharpMaze(page);
    expect(await shadesAlongTopRim(page)).toBe(1);

    await page.setViewportSize({ width: 844, height: 390 });
    await expectWholeSharpMaze(page);
    const browser = await page.context().newCDPSession(page);
    await browser.send('Emulation.setDeviceMetricsOverride', {
      width: 562,
      height: 260,
      deviceScaleFactor: deviceScaleFactor * 1.5,
      mobile: true,
    });
    await showFrames(page, 50);
    await expectWholeSharpMaze(page);

    await page.keyboard.press('Space');
    await page.setViewportSize({ width: 390, height: 844 });
    expect(Math.abs((await giveUpAndReadRun(page)).ticks - 200)).toBeLessThanOrEqual(1);
  },
);

test.each([
  [320, 568, 0.95],
  [360, 640, 0.95],
  [390, 844, 0.95],
  [844, 390, 0.38],
  [820, 1180, 0.95],
  [1440, 900, 0.5],
])('at %i×%i the maze fills its share of the width, clear of the pad', async (width, height, share) => {
  const page = await cabinet.open('/', { viewport: { width, height } });
  await startGame(page);
  const maze = (await board(page).boundingBox())!;
  expect(maze.width / width).toBeGreaterThanOrEqual(share);

  for (const name of ['Up', 'Down', 'Left', 'Right', 'Pause']) {
    const key = (await button(page, name).boundingBox())!;
    const isApart =
      key.y >= maze.y + maze.height ||
      key.y + key.height <= maze.y ||
      key.x >= maze.x + maze.width ||
      key.x + key.width <= maze.x;
    expect({ name, isApart, inView: key.x + key.width <= width && key.y + key.height <= height }).toEqual({
      name,
      isApart: true,
      inView: true,
    });
    expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(44);
  }
});

test('the hint shows until the player first steers, and never again', async () => {
  const page = await cabinet.open();
  await startGame(page);
  expect(await page.getByText('Swipe anywhere').count()).toBe(1);
  expect(await page.getByText('Ready').count()).toBe(1);
  await page.keyboard.press('ArrowLeft');
  await giveUpAndReadRun(page);

  await page.goto('/');
  await startGame(page);
  expect(await page.getByText('Swipe anywhere').count()).toBe(0);
});

test('a game played to its last life ends on the ticket, and Play again is one tap', async () => {
  const page = await cabinet.open('/?mode=hunter');
  await startGame(page);
  await page.keyboard.press('ArrowLeft');
  await showFrames(page, 700, 10);

  await page.getByRole('dialog', { name: 'Game over' }).getByText('Saved').waitFor();
  await button(page, 'Play again').click();
  await button(page, 'Pause').waitFor();
  expect(await readScore(page)).toBe(0);
});

test('beating the best score is called out, and stamped on the ticket', async () => {
  const page = await cabinet.open();
  await startGame(page);
  await showFrames(page, 105);
  await button(page, 'Pause').click();
  await button(page, 'Give up').click();
  await page.getByText('Saved').waitFor();
  await button(page, 'Play again').click();
  await showFrames(page, 150);

  await page.getByText('New best!').waitFor();
  await button(page, 'Pause').click();
  await button(page, 'Give up').click();
  await expect.poll(() => page.getByRole('dialog').textContent()).toContain('New best');
});

test('sound plays, and muting it is remembered', async () => {
  const page = await cabinet.open('/', {
    prepare: () => {
      OscillatorNode.prototype.start = () => void (document.body.dataset.heard = '');
      OscillatorNode.prototype.stop = () => {};
    },
  });
  const isHeard = async () => (
    await showFrames(page, 60),
    (await page.locator('body[data-heard]').count()) === 1
  );
  await startGame(page);
  await expect.poll(isHeard).toBe(true);

  await button(page, 'Pause').click();
  await page.getByRole('radio', { name: 'Muted' }).check();
  await page.reload();
  await button(page, 'Resume').click();
  await showFrames(page, 240);
  expect(await isHeard()).toBe(false);
});

test('the demo plays behind the start screen, unless motion is reduced', async () => {
  const picture = (page: Page) => page.locator('maze-view').innerHTML();
  const moves = async (page: Page) => {
    const before = await picture(page);
    await showFrames(page, 30);
    return (await picture(page)) !== before;
  };
  const [lively, calm] = await Promise.all([cabinet.open(), cabinet.open('/', { reducedMotion: 'reduce' })]);

  await expect.poll(() => moves(lively)).toBe(true);
  expect(await moves(calm)).toBe(false);
});

test('the Daily has a streak and a result to share', async () => {
  const page = await cabinet.open('/?mode=daily', {
    prepare: () =>
      Object.assign(navigator, { share: async ({ text }) => void (document.body.dataset.shared = text) }),
  });
  await startGame(page);
  await showFrames(page, 200);
  const score = await readScore(page);
  await button(page, 'Pause').click();
  await button(page, 'Give up').click();
  await button(page, 'Share result').click();

  expect(await page.locator('body').getAttribute('data-shared')).toMatch(
    new RegExp(`Daily \\d{4}-\\d\\d-\\d\\d\n.* ${score} points.*\n.* 1-day streak`),
  );
  await button(page, 'Close').click();
  await page.getByText('1-day streak').waitFor();
});
