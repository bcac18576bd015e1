import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { medalScores, rivalScore } from '../../shared/tour/medals.ts';
import golden from '../shared/maze-game/golden/runs.json' with { type: 'json' };
import { button, readScore, register, signIn, waitForWorker } from '../support/browser.ts';
import { showFrames, useCabinet } from '../support/cabinet.ts';
import { registerFriend } from '../support/market.ts';
import { planRun, pressRun, SHARP } from '../support/tour.ts';
import { go, heading, link, words } from '../support/venue.ts';

const cabinet = useCabinet();

const stall = (page: Page, stage: number) => link(page, new RegExp(`^Stage ${stage},`));

test('offline, a guest is taught a stage, resumes it, beats its rival, and takes the medal to an account', async () => {
  const page = await cabinet.open('/', { reducedMotion: 'reduce' });
  await waitForWorker(page);
  await page.context().setOffline(true);
  await link(page, 'Tour New here?').click();
  await expect.poll(words(page, '#learn')).toMatch(/Blinky The chaser.*Pinky.*Inky.*Clyde The shy one/);
  expect(await stall(page, 2).getAttribute('aria-disabled')).toBe('true');
  await go(page, '/?stage=2');
  await heading(page, 'That stall is still shut').waitFor();

  await go(page, '/tour');
  await stall(page, 1).press('Enter');
  await button(page, 'Play').click();
  const run = await planRun(page, SHARP);
  await pressRun(page, run, 300);
  await page.getByText('Turn early').waitFor();
  await button(page, 'Pause').click();
  await heading(page, 'Paused').waitFor();
  const scoreAtPause = await readScore(page);
  await expect.poll(() => savedTicks(page)).toEqual([300]);

  await page.reload();
  await button(page, 'Resume').click();
  expect(await readScore(page)).toBe(scoreAtPause);
  await pressRun(page, run);
  await page.getByText('Stage 1 · Saved').waitFor();
  expect(run.score).toBeGreaterThan(rivalScore(1));
  expect(await readScore(page)).toBe(run.score);
  await heading(page, run.score >= medalScores(1).gold ? 'Gold!' : 'Silver!').waitFor();
  await link(page, 'Watch the replay').waitFor();
  expect(await page.locator('challenge-form').count()).toBe(0);
  await link(page, 'Next stage').click();
  await heading(page, 'Stage 2 · Lantern Lane').waitFor();

  await go(page, '/');
  await link(page, 'Tour Stage 2').waitFor();
  expect(await words(page, 'player-record')()).toBe('Best 0');

  await page.context().setOffline(false);
  await register(page, 'Tourist');
  const other = await cabinet.open('/', { serviceWorkers: 'block' });
  await signIn(other, 'Tourist');
  await go(other, '/tour');
  await link(other, new RegExp(`^Stage 1, Bao, ${run.score.toLocaleString('en')}. (Silver|Gold)$`)).waitFor();
  expect(await stall(other, 2).getAttribute('href')).toBe('/?stage=2');
});

test('medals from elsewhere unlock skins, and a replay shows what its street brings', async () => {
  const runs = golden.filter(({ name }) => /gold on stage ([1-4]|20)$/.test(name)).map(({ run }) => run);
  await (
    await registerFriend(cabinet.url(), 'Veteran')
  ).sync(runs.map((run) => ({ type: 'run.record', run })));
  const page = await cabinet.open('/settings', { serviceWorkers: 'block' });
  const skins = () => page.getByRole('radiogroup', { name: 'Skin' }).innerText();
  await expect.poll(skins).toContain('Gator');
  expect(await skins()).not.toContain('Dumpling');

  await signIn(page, 'Veteran');
  await go(page, '/settings');
  await page.getByRole('radio', { name: 'Dumpling' }).check();
  expect(await skins()).not.toContain('Dragon');
  await page.goto(`/runs/${runs.at(-1)!.id}`);
  await heading(page, /in Tour stage 20$/).waitFor();
  await page.locator('maze-view').waitFor();
  await showFrames(page, 2);
  await page.locator('maze-view .night').waitFor({ state: 'attached' });
  expect(await page.locator('maze-view .current').count()).toBe(4);
  expect(await page.locator('.lives').getAttribute('style')).toBe('color:#fff3dc');
});

/** How far each unfinished game on the device has been saved. */
function savedTicks(page: Page) {
  return page.evaluate(async () => {
    const settled = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await settled(indexedDB.open(name!));
    const games = await settled(database.transaction('progress').objectStore('progress').getAll());
    database.close();
    return games.map(({ run }) => run.ticks);
  });
}
