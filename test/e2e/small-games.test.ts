import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { button, launchChromium, openPhone, STILL, waitForWorker } from '../support/browser.ts';
import { startServer, type TestServer } from '../support/server.ts';

let browser: Browser;
let server: TestServer;
let page: Page;

// Every test plays offline, on a phone that has only ever opened the maze.
beforeAll(async () => {
  [browser, server] = await Promise.all([launchChromium(), startServer()]);
  page = await openPhone(browser, server.url, {
    viewport: { width: 320, height: 640 },
    ...STILL,
  });
  await waitForWorker(page);
  await page.context().setOffline(true);
  await server.stop();
  // Every draw takes the first choice: the word is "acorn", and the computer's hand is rock.
  await page.addInitScript(() => (Math.random = () => 0));
});

afterAll(() => Promise.all([browser.close(), server.stop()]));

const expectNews = (text: string) =>
  expect.poll(() => page.getByRole('main').getByRole('status').textContent()).toContain(text);
const expectHeading = (text: string) =>
  expect.poll(() => page.getByRole('heading', { level: 1 }).textContent()).toBe(text);

async function open(title: string) {
  await page.goto('/games');
  await page.getByRole('link', { name: title }).click();
  await expectHeading(title);
}

async function takeSquares(...names: string[]) {
  for (const name of names) await button(page, `${name}: empty`).click();
}

async function expectAccessible() {
  await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
  expect(await page.evaluate(`${axe.source}; axe.run().then((report) => report.violations)`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const smallTargets = await page
    .locator('main :is(a, button, .chip, summary)')
    .evaluateAll((targets) =>
      targets
        .filter((target: HTMLElement) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
        .map(String),
    );
  expect(smallTargets).toEqual([]);
}

test('the games load only when they are opened', async () => {
  const areLoaded = () => page.evaluate(() => customElements.get('hangman-game') !== undefined);
  await page.goto('/profile');
  await page.getByRole('heading', { level: 1 }).waitFor();
  expect(await areLoaded()).toBe(false);
  await page.getByRole('link', { name: 'Small games' }).click();
  await expectHeading('Small games');
  expect(await areLoaded()).toBe(true);
});

test('two people play tic-tac-toe, by touch and by keyboard', async () => {
  await open('Tic-tac-toe');
  await page.getByText('A person').click();
  await takeSquares('Top left', 'Middle left', 'Top centre');
  await page.keyboard.press('Enter');
  await expectNews('O to move.');
  await takeSquares('Middle centre');
  await button(page, 'Top centre: X').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expectNews('X wins!');
  await expectAccessible();

  await button(page, 'Play again').click();
  await expectNews('X to move.');
  expect(await page.getByRole('button', { name: 'empty' }).count()).toBe(9);
});

test('the computer plays tic-tac-toe at the chosen difficulty, from either side', async () => {
  await open('Tic-tac-toe');
  await page.getByText('Win', { exact: true }).click();
  await page.getByText('The computer’s').click();
  await expectNews('The computer took top left.');
  await takeSquares('Bottom right');
  await expectNews('The computer took top right.');
  await takeSquares('Middle centre');
  await expectNews('The computer wins.');
});

test('hangman reads the character typed, in either case and on any layout', async () => {
  await open('Hangman');
  const press = (init: KeyboardEventInit) => page.dispatchEvent('body', 'keydown', init);
  await press({ code: 'KeyW', key: 'z' });
  await expectNews('No, not Z.');
  await press({ code: 'KeyQ', key: 'A' });
  await expectNews('Yes, A is in the word.');
  await page.keyboard.press('a');
  await expectNews('already tried');
  await page.keyboard.press('Control+c');
  await button(page, 'N').click();
  await page.getByRole('img', { name: 'Word: A, blank, blank, blank, N' }).waitFor();
  await expectAccessible();

  await page.getByLabel('Whole word').pressSequentially(' Acorn \n');
  await expectNews('Congratulations');
  expect(await page.getByText('5 chances left').count()).toBe(1);
});

test('six misses at hangman show the word', async () => {
  await open('Hangman');
  await page.keyboard.type('bdefghi');
  await expectNews('The word was ACORN.');
  await expectAccessible();
  await page.getByLabel('Whole word').fill('wrong');
  await button(page, 'Play again').click();
  await expectNews('The word has 5 letters.');
  expect(await page.getByLabel('Whole word').inputValue()).toBe('');
});

test('rock-paper-scissors names each result', async () => {
  await open('Rock-paper-scissors');
  for (const [hand, result] of Object.entries({ Rock: 'a draw', Scissors: 'You lose', Paper: 'You win' })) {
    await button(page, hand).click();
    await expectNews(result);
  }
  await expectAccessible();
});

test('"Surprise me" picks another game, and the menu’s "Play again" the last one', async () => {
  await open('Tic-tac-toe');
  await button(page, 'Surprise me').click();
  await expectHeading('Hangman');
  await page.goto('/games');
  await expectHeading('Small games');
  await expectAccessible();
  await button(page, 'Play again').click();
  await expectHeading('Hangman');
  expect(await page.evaluate(() => document.activeElement?.textContent)).toBe('Hangman');
  await page.goBack();
  await expectHeading('Small games');
});

test.each([
  ['Tic-tac-toe', '.square, .next-game button'],
  ['Hangman', 'button, input'],
  ['Rock-paper-scissors', 'button, .duel'],
])('%s can be played without scrolling on a phone held sideways', async (title, parts) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await open(title);
  const bottoms = await page
    .locator(`main :is(${parts})`)
    .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().bottom + scrollY));
  expect(bottoms.length).toBeGreaterThan(3);
  expect(Math.max(...bottoms)).toBeLessThanOrEqual(375);
});
