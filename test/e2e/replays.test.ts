import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { replay } from '../../shared/maze-game/playback.ts';
import type { Run } from '../../shared/maze-game/run.ts';
import { formatNumber } from '../../shared/words/numbers.ts';
import { button, readScore, register, waitForWorker } from '../support/browser.ts';
import { giveUpAndReadRun, showFrames, startGame, useCabinet } from '../support/cabinet.ts';
import { registerFriend } from '../support/market.ts';
import { playRun } from '../support/runs.ts';
import { words } from '../support/venue.ts';

const cabinet = useCabinet();

async function publish(username: string, run: Run) {
  const player = await registerFriend(cabinet.url(), username);
  await player.act({ type: 'run.record', run });
}

const scoreAt = (run: Run, ticks: number) => replay({ ...run, ticks }).game.score;
const position = (page: Page) => page.getByRole('slider', { name: 'Position' });

/** Whether the rival's lime outline is among the actors. */
const showsRival = (page: Page) =>
  page.locator('.actors canvas:visible').evaluateAll((sprites: HTMLCanvasElement[]) =>
    sprites.some((sprite) => {
      const { data } = sprite.getContext('2d')!.getImageData(0, 0, sprite.width, sprite.height);
      const isLime = (at: number) =>
        Math.hypot(data[at] - 0xb6, data[at + 1] - 0xf2, data[at + 2] - 0x5c) < 8;
      return data.some((alpha, at) => at % 4 === 3 && alpha > 100 && isLime(at - 3));
    }),
  );

test("anybody's run plays, pauses, scrubs both ways and speeds up", async () => {
  const run = playRun({ maxTicks: 2000 });
  await publish('watched', run);
  const page = await cabinet.open(`/runs/${run.id}`);
  await page.getByRole('heading', { name: `watched’s ${formatNumber(run.score)}` }).waitFor();
  await button(page, 'Pause').click();

  for (const tick of [2000, 700]) {
    await position(page).fill(String(tick));
    await showFrames(page, 30);
    expect(await readScore(page)).toBe(scoreAt(run, tick));
  }
  await button(page, 'Speed 1×').click();
  await button(page, 'Play').click();
  await showFrames(page, 101);
  await button(page, 'Pause').click();
  expect(Math.abs(Number(await position(page).inputValue()) - 900)).toBeLessThanOrEqual(1);
});

test('a saved run file opens again, and a damaged one is explained', async () => {
  const run = playRun();
  await publish('filed', run);
  const page = await cabinet.open(`/runs/${run.id}`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Save run file' }).click(),
  ]);
  const text = await readFile(await download.path(), 'utf8');
  expect(JSON.parse(text)).toEqual(run);

  const open = (contents: string) =>
    page
      .getByLabel('Open a run file')
      .setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(contents) });
  await open(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
  await page.getByText(`Its score of ${run.score} holds.`).waitFor();
  await open(JSON.stringify({ ...run, score: run.score + 10 }));
  await page
    .getByRole('alert')
    .getByText(String(run.score + 10))
    .waitFor();
  await open(text.slice(0, 40));
  await page.getByRole('alert').getByText(/JSON/).waitFor();
});

test('a guest races a run in its maze, under an id of their own', async () => {
  const run = playRun({ rules: 'hunter/1', maxTicks: 300 });
  await publish('raced', run);
  const page = await cabinet.open(`/runs/${run.id}`);
  await page.getByRole('link', { name: 'Race this run' }).click();
  await page.getByText(`raced scored ${run.score}`).waitFor();
  await startGame(page);
  await page.getByText(`Beat ${run.score} to win.`).waitFor();
  await showFrames(page, 110);
  await page.locator('.versus-card').waitFor({ state: 'detached' });
  await showFrames(page, 150);

  await page.getByText(`${run.score - (await readScore(page))} to go`).waitFor();
  const rival = await words(page, '.rival')();
  const raced = await giveUpAndReadRun(page);
  // Rounding can leave the last frame's tick for the next.
  expect(raced.ticks).toBeOneOf([149, 150]);
  expect(rival).toBe(`raced ${scoreAt(run, raced.ticks)}`);
  expect(raced).toMatchObject({ rules: run.rules, maze: run.maze });
  expect(raced.id).not.toBe(run.id);
});

test('an attempt shows the stake and marks the match, and never starts afresh', async () => {
  const page = await cabinet.open();
  await register(page, 'receiver');
  const run = playRun({ maxTicks: 130 });
  await (await registerFriend(cabinet.url(), 'sender')).send('receiver', run);
  await page.goto('/notifications');
  await button(page, 'Accept').click();
  await page.locator('game-screen').getByText(`Stake ${run.score}`).waitFor();
  await page.keyboard.press('ArrowRight');
  await showFrames(page, 120);
  await button(page, 'Pause').click();
  const score = await readScore(page);

  await page.getByRole('link', { name: 'Challenges' }).click();
  await page.goBack();
  await button(page, 'Resume').waitFor();
  expect(score).toBeGreaterThan(0);
  expect(await readScore(page)).toBe(score);

  await button(page, 'Resume').click();
  await showFrames(page, 150);
  await page.getByText('Stake matched!').waitFor();
  await button(page, 'Pause').click();
  await button(page, 'Give up').click();
  await page.getByRole('alert').getByText('ends your one attempt').waitFor();
  await button(page, 'Give up').click();
  await page
    .getByRole('dialog', { name: `You won ${run.score} points` })
    .getByText('Saved')
    .waitFor();
  await page.reload();
  await page.getByRole('heading', { name: 'This challenge is over' }).waitFor();
});

test.each(['Gator', 'Lookahead'])(
  '%s can be watched, understood and raced offline, and its run is not kept',
  async (pilot) => {
    const page = await cabinet.open();
    await waitForWorker(page);
    await page.context().setOffline(true);
    await page.goto('/watch');
    await page.getByRole('radiogroup', { name: 'Pilot' }).getByLabel(pilot).check();
    await page.getByRole('radio', { name: '8×' }).check();
    await expect.poll(async () => (await showFrames(page, 8), readScore(page))).toBeGreaterThan(200);
    expect(await page.locator('.activity').textContent()).toMatch(
      new RegExp(`${pilot} is (eating|going|waiting|taking|hunting|fleeing)`),
    );
    expect(page.workers()).toHaveLength(1);

    await page.getByRole('switch', { name: 'Learn' }).click();
    expect(await page.getByRole('term').allTextContents()).toEqual(['Blinky', 'Pinky', 'Inky', 'Clyde']);

    await page.getByRole('link', { name: 'Beat the computer' }).click();
    await page.getByText(new RegExp(`${pilot} scored [\\d,]+`)).waitFor();
    await startGame(page);
    // A tap skips the versus card.
    await page.getByRole('img', { name: 'The maze' }).dispatchEvent('pointerdown');
    await showFrames(page, 150);
    expect(await showsRival(page)).toBe(true);
    const { score } = await giveUpAndReadRun(page);
    await page.goto('/');
    await page.getByText(`Best ${score}`).waitFor();
  },
);
