import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  button,
  giveUp,
  openTab,
  readScore,
  status,
  submitCredentials,
  waitForSync,
} from '../support/browser.ts';
import { giveUpAndReadRun, showFrames, startGame, useCabinet } from '../support/cabinet.ts';
import { registerFriend } from '../support/market.ts';
import { signInAt } from '../support/remote-player.ts';
import { playRun } from '../support/runs.ts';
import { go, link, words } from '../support/venue.ts';

const cabinet = useCabinet();

const THRIFTY = { serviceWorkers: 'block' } as const;

const waiting = (page: Page) => () =>
  page.getByRole('navigation', { name: 'Waiting for you' }).locator('b').allTextContents();

async function playAndPause(page: Page) {
  await startGame(page);
  await page.keyboard.press('ArrowLeft');
  await showFrames(page, 130);
  await button(page, 'Pause').click();
  return readScore(page);
}

test('a paused game is listed by name, never opens in place of another, and comes back unless it was left', async () => {
  const run = playRun();
  await (await registerFriend(cabinet.url(), 'Bruno')).act({ type: 'run.record', run });
  const page = await cabinet.open(`/?race=${run.id}`, THRIFTY);
  const score = await playAndPause(page);

  await page.goto('/?mode=classic');
  await expect.poll(waiting(page)).toEqual(['Race against Bruno · Classic']);
  await playAndPause(page);
  await page.goto('/');
  await page.getByRole('dialog', { name: 'Paused' }).getByText('Classic', { exact: true }).waitFor();
  await button(page, 'Leave for now').click();
  await expect.poll(waiting(page)).toEqual(['Classic', 'Race against Bruno · Classic']);

  await page.reload();
  await link(page, /^Race against Bruno/).click();
  await button(page, 'Resume').waitFor();
  expect(await readScore(page)).toBe(score);
  await giveUp(page);
  await page.getByRole('dialog', { name: 'You lost the race' }).getByText('Next: catch Bruno').waitFor();
  await button(page, 'Close').click();
  await expect.poll(waiting(page)).toEqual(['Classic']);
});

test("a guest's game is the account's when it ends, if another tab has registered meanwhile", async () => {
  const page = await cabinet.open('/', THRIFTY);
  await startGame(page);
  await button(page, 'Pause').click();
  await giveUp(page);
  await button(page, 'Close').click();
  const earlier = await playAndPause(page);
  const other = await openTab(page, '/register');
  await other.getByLabel('Keep my guest runs').waitFor();
  await submitCredentials(other, 'Register', 'Ada');
  await waitForSync(other);

  await button(page, 'Resume').click();
  await page.keyboard.press('ArrowRight');
  await showFrames(page, 240);
  const run = await giveUpAndReadRun(page);
  await waitForSync(page);
  expect(run.score).toBeGreaterThan(earlier);
  expect((await (await signInAt(cabinet.url(), 'Ada')).state()).runs).toContainEqual(
    expect.objectContaining(run),
  );
  await go(page, '/');
  await page.getByText(`Best ${run.score}`).waitFor();
  expect(await waiting(page)()).toEqual([]);
});

test('what appears under a finger takes no tap at first, and games leave nothing for Back to undo', async () => {
  const page = await cabinet.open('/leaderboards', THRIFTY);
  await link(page, 'Play').click();
  /** Presses a button, and says whether a tap could land anywhere once the screen has changed. */
  const takesTapsAfter = (name: string) =>
    button(page, name).evaluate(async (pressed: HTMLElement) => {
      for (const hold of document.body.getAnimations()) hold.finish();
      pressed.click();
      await new Promise((resolve) => setTimeout(resolve));
      const tab = document.querySelector('.tab-bar a')!;
      const controls = [tab, ...document.querySelectorAll('[role=dialog] button')];
      return controls.some((control) => getComputedStyle(control).pointerEvents !== 'none');
    });

  for (let game = 0; game < 2; game++) {
    await startGame(page);
    expect([await takesTapsAfter('Pause'), await takesTapsAfter('Give up')]).toEqual([false, false]);
    await button(page, 'Close').click();
  }
  await button(page, 'Play').waitFor();
  await page.goBack();
  expect(new URL(page.url()).pathname).toBe('/leaderboards');
});

test('Back from the pause sheet leaves the game, and keeps it', async () => {
  const page = await cabinet.open('/', THRIFTY);
  await startGame(page);
  await showFrames(page, 150);
  await button(page, 'Pause').click();
  await button(page, 'Resume').waitFor();
  await page.goBack();
  await expect.poll(words(page)).toMatch(/Classic Paused at [1-9]/);
});

test('a run file is raced in place of the run beside it, and that race survives a reload', async () => {
  const run = playRun();
  await (await registerFriend(cabinet.url(), 'Noor')).act({ type: 'run.record', run });
  // A file may claim the id of another run.
  const filed = playRun({ id: run.id, rules: 'hunter/1', maxTicks: 200 });
  const page = await cabinet.open(`/runs/${run.id}`, THRIFTY);
  await page.getByLabel('Open a run file').setInputFiles({
    name: 'run.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(filed)),
  });
  await button(page, 'Race this run').waitFor();
  await page.getByText('Race this run').click();
  await page.getByText(`Run file scored ${filed.score}.`).waitFor();
  await playAndPause(page);

  await page.reload();
  await page.getByText(`Target ${filed.score}`).waitFor();
  expect((await giveUpAndReadRun(page)).maze).toBe(filed.maze);
});

test('a race starts with site data blocked, and its score outlives a translation of the page', async () => {
  const run = playRun();
  await (await registerFriend(cabinet.url(), 'Mika')).act({ type: 'run.record', run });
  const page = await cabinet.open(`/?race=${run.id}`, {
    ...THRIFTY,
    prepare: () => {
      const denied = new DOMException('Access is denied', 'SecurityError');
      const refuse = () => {
        throw denied;
      };
      Object.defineProperty(window, 'localStorage', { get: refuse });
      IDBFactory.prototype.open = refuse;
      LockManager.prototype.request = () => Promise.reject(denied);
    },
  });
  await startGame(page);
  await page.keyboard.press('ArrowLeft');
  // As a browser's translation does, every text node gives way to an element.
  await page.locator('.hud').evaluate((hud) => {
    for (const node of [...hud.querySelectorAll('*')].flatMap((element) => [...element.childNodes]))
      if (node instanceof Text)
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
  });
  await showFrames(page, 130);

  const score = await readScore(page);
  expect(score).toBeGreaterThan(0);
  await page.getByText(`${run.score - score} to go`).waitFor();
  expect(await status(page, 'Score').getAttribute('translate')).toBe('no');
});

test('the start screen lists what waits, and an attempt is crowned only once it is confirmed', async () => {
  const [cy, dee] = await Promise.all(['Cyrus', 'Deepa'].map((name) => registerFriend(cabinet.url(), name)));
  await dee.attempt((await cy.send('Deepa', playRun({ maxTicks: 110 }))).id, 1);
  const { id, stake } = await dee.send('Cyrus', playRun({ maxTicks: 110 }));
  const page = await cabinet.open('/login', THRIFTY);
  await submitCredentials(page, 'Sign in', 'Cyrus');
  await expect
    .poll(waiting(page))
    .toEqual(['Deepa challenged you', expect.stringMatching(/^You won \d+ points$/)]);

  await link(page, /^You won/).click();
  await cy.act({ type: 'challenge.accept', challengeId: id });
  await link(page, 'Play').click();
  await expect.poll(waiting(page)).toEqual(['Your attempt against Deepa']);
  await link(page, /^Your attempt against Deepa/).click();
  await page.getByText('begun on another device').waitFor();

  await page.context().setOffline(true);
  await button(page, 'Resume').click();
  await page.keyboard.press('ArrowRight');
  await showFrames(page, 260);
  await button(page, 'Pause').click();
  await giveUp(page);
  await page
    .getByRole('dialog', { name: 'You matched the stake' })
    .locator('[data-outcome=hopeful]')
    .waitFor();
  await page.context().setOffline(false);
  await page
    .getByRole('dialog', { name: `You won ${stake} points` })
    .locator('[data-outcome=won]')
    .waitFor();
});
