import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { RUSH } from '../../shared/maze-game/run.ts';
import { formatNumber } from '../../shared/words/numbers.ts';
import { button, readScore, register, relaunch, waitForSync, waitForWorker } from '../support/browser.ts';
import { showFrames, startGame, storedProgress, useCabinet } from '../support/cabinet.ts';
import { registerFriend } from '../support/market.ts';
import { signInAt } from '../support/remote-player.ts';
import { playRun, randomId } from '../support/runs.ts';
import { link, words } from '../support/venue.ts';

const cabinet = useCabinet();

const clock = (page: Page) => page.getByRole('status', { name: 'Time', exact: true });
const news = (page: Page) => () => page.locator('game-gauges [aria-live=polite]').textContent();

/** Four ticks a frame. */
const playSeconds = (page: Page, seconds: number) => showFrames(page, 15 * seconds, 15);

async function playUntil(page: Page, time: string) {
  while ((await clock(page).textContent()) !== time) await showFrames(page, 8, 15);
}

test('Rush is begun offline, resumed at a launch, counted down to the bell, and reaches its board', async () => {
  let page = await cabinet.open();
  await register(page, 'Ada');
  await waitForWorker(page);
  await page.context().setOffline(true);
  await page.goto('/');
  await button(page, 'Rush').click();
  await page.getByText('Three minutes.').waitFor();
  await startGame(page);
  expect(await clock(page).textContent()).toBe('3:00');
  await page.getByRole('img', { name: 'Multiplier 1' }).waitFor();
  await playUntil(page, '2:54');
  await button(page, 'Pause').click();
  const score = await readScore(page);
  await expect.poll(async () => (await storedProgress(page))[0]?.ticks).toBeGreaterThanOrEqual(90 + 6 * 60);

  page = await relaunch(page);
  await button(page, 'Resume').click();
  expect([await clock(page).textContent(), await readScore(page)]).toEqual(['2:54', score]);
  await playSeconds(page, 164);
  await playUntil(page, '0:10');
  await expect.poll(news(page)).toContain('10 seconds left.');
  expect(await page.locator('maze-view .count').textContent()).toBe('10');
  await playSeconds(page, 11);
  await page.getByRole('dialog', { name: 'Time’s up' }).getByText('Rush · Saved').waitFor();

  await page.context().setOffline(false);
  await waitForSync(page);
  const [run] = (await (await signInAt(cabinet.url(), 'Ada')).state()).runs;
  expect(run).toMatchObject({ rules: RUSH, ticks: 10_890, score: await readScore(page) });
  await page.goto('/leaderboards');
  await link(page, 'Rush').click();
  await expect.poll(words(page, 'main ol')).toContain(`Ada (you) ${formatNumber(run.score)}`);
});

test('a Rush challenge is attempted in its maze, and its run replays with the clock', async () => {
  const page = await cabinet.open();
  await register(page, 'Bea');
  const run = playRun({ rules: RUSH, maxTicks: 90 + 20 * 60 });
  const cal = await registerFriend(cabinet.url(), 'Cal');
  await cal.act({ type: 'run.record', run });
  await cal.act({ type: 'challenge.send', challengeId: randomId(), runId: run.id, to: 'Bea' });

  await page.goto(`/runs/${run.id}`);
  await page.getByRole('slider', { name: 'Position' }).fill(String(run.ticks));
  expect([await clock(page).textContent(), await readScore(page)]).toEqual(['2:40', run.score]);

  await page.goto('/notifications');
  await button(page, 'Accept').click();
  await clock(page).waitFor();
  await playUntil(page, '2:59');
  await button(page, 'Pause').click();
  await button(page, 'Give up').click();
  await button(page, 'Give up').click();
  await expect
    .poll(async () => (await cal.state()).challenges)
    .toMatchObject([{ rules: RUSH, maze: run.maze, state: 'settled', winner: 'Cal' }]);
});
