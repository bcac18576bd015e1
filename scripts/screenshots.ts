// `npm run screenshots` photographs the built app, for the manifest, the README and link previews.
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { arenaMaze, stageMaze } from '../shared/maze-game/mazes/names.ts';
import { record, startRecording, toRun } from '../shared/maze-game/recording.ts';
import { type Run, RUSH, TOUR } from '../shared/maze-game/run.ts';
import type { Challenge } from '../shared/protocol/objects.ts';
import { createGator } from '../shared/pilots/gator.ts';
import { button, giveUp, launchChromium, openPhone, signIn, waitForSync } from '../test/support/browser.ts';
import { attemptAt } from '../test/support/duels.ts';
import { fillMarket, registerFriend } from '../test/support/market.ts';
import { playRun, randomId } from '../test/support/runs.ts';
import { foundLeague, openDuel } from '../test/support/screens-world.ts';
import { startServer } from '../test/support/server.ts';
import { PUBLIC, savePicture } from './pictures.ts';

const COLORS = 128;
const COUNTDOWN_MS = 1900;
const COUNT_UP_MS = 3000;
const DEMO_MS = 6000;

async function shoot(page: Page, file: string): Promise<void> {
  savePicture(join(PUBLIC, file), await page.screenshot({ animations: 'disabled' }), COLORS);
}

/** Gator plays the attempt until just after it has matched the stake. */
function winningAttempt({ attemptId, rules, maze, stake }: Challenge): Run {
  const recording = startRecording({ id: attemptId!, rules, maze });
  const { game } = recording;
  const gator = createGator();
  while (game.phase !== 'over' && (game.score < stake || game.frightTicks > 0))
    record(recording, gator.steer(game));
  return toRun(recording);
}

/** Gator plays Rush until a half has just been filled with dots. */
function justRefilled(): Run {
  const recording = startRecording({ id: randomId(), rules: RUSH, maze: arenaMaze(randomId()) });
  const gator = createGator();
  while (recording.game.level < 7) record(recording, gator.steer(recording.game));
  return toRun(recording);
}

/** Leaves a game in the phone's storage, as if the app had been closed in the middle of it. */
function leaveUnfinished(page: Page, progress: object): Promise<void> {
  return page.evaluate(async (saved) => {
    const [{ name }] = await indexedDB.databases();
    const opening = indexedDB.open(name!);
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const saving = opening.result.transaction('progress', 'readwrite');
    saving.objectStore('progress').put(saved);
    await new Promise((resolve) => saving.addEventListener('complete', resolve));
  }, progress);
}

/** Stops the page's clock just after the countdown. */
async function resume(page: Page, path: string, progress: object): Promise<void> {
  await leaveUnfinished(page, { ...progress, savedAt: Date.now() });
  await page.clock.install();
  await page.goto(path);
  await button(page, 'Resume').waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, 'Resume').click();
  // Steering once takes the first-time hint off the maze.
  await page.keyboard.press('ArrowLeft');
  await page.clock.runFor(COUNTDOWN_MS);
}

async function shootPhone(browser: Browser, url: string): Promise<void> {
  const { ada, bruno } = await fillMarket(url);
  const page = await openPhone(browser, url, { deviceScaleFactor: 2 });
  await signIn(page, ada.name);
  for (const path of ['notifications', 'profile']) {
    await page.goto(`/${path}`);
    await page.getByRole('listitem').first().waitFor();
    await waitForSync(page);
    await shoot(page, `screenshots/${path}.png`);
  }

  // A poor run of Bruno's, so that he is still in the maze when his stake is matched.
  const runs = Array.from({ length: 20 }, () => playRun({ maxTicks: 1800 }));
  const { id: challengeId } = await bruno.send(ada.name, runs.toSorted((a, b) => a.score - b.score)[0]);
  await ada.act({ type: 'challenge.accept', challengeId });
  const run = winningAttempt(await ada.find(challengeId));
  await page.reload();
  await waitForSync(page);
  await resume(page, `/?challenge=${challengeId}`, { owner: ada.id, run, context: { challengeId } });
  await shoot(page, 'screenshots/game.png');

  await button(page, 'Pause').click();
  await page.clock.resume();
  await giveUp(page);
  await button(page, 'Send challenge').waitFor();
  await waitForSync(page);
  await page.waitForTimeout(COUNT_UP_MS);
  await shoot(page, 'screenshots/ticket.png');
}

async function shootSolo(browser: Browser, url: string): Promise<void> {
  const cleo = await registerFriend(url, 'Cleo');
  for (const [index, maxTicks] of [Infinity, 2400, 1500].entries()) {
    await cleo.act({
      type: 'run.record',
      run: playRun({ rules: TOUR, maze: stageMaze(index + 1), maxTicks }),
    });
  }
  const page = await openPhone(browser, url, { deviceScaleFactor: 2 });
  await signIn(page, cleo.name);
  await page.goto('/tour');
  await page.getByRole('link', { name: /^Stage 4/ }).waitFor();
  await waitForSync(page);
  await shoot(page, 'screenshots/tour.png');

  const run = justRefilled();
  await resume(page, '/?mode=rush', { owner: cleo.id, run, context: {} });
  await shoot(page, 'screenshots/rush.png');
}

/** For the README alone, so they stay out of the app. */
async function shootContests(browser: Browser, url: string): Promise<void> {
  const names = ['Dara', 'Emeka', 'Farah', 'gus_9', 'Hana'];
  const friends = await Promise.all(names.map((name) => registerFriend(url, name)));
  const [dara, emeka, ...others] = friends;
  const duel = await openDuel(emeka, dara.name, 3000);
  const { attemptId } = (await dara.state()).duels[0];
  await dara.act({ type: 'run.record', run: attemptAt(duel.id, attemptId, 6000) });
  const league = await foundLeague('Lunch club', friends, [emeka, dara, ...others.slice(1)]);

  const page = await openPhone(browser, url, { deviceScaleFactor: 2 });
  await signIn(page, dara.name);
  for (const [name, path] of Object.entries({ duel: `/duels/${duel.id}`, league: `/leagues/${league.id}` })) {
    await page.goto(path);
    await waitForSync(page);
    await page.waitForTimeout(COUNT_UP_MS);
    await shoot(page, `../../../docs/pictures/${name}.png`);
  }
}

async function shootDesktop(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(url);
  await page.waitForTimeout(DEMO_MS);
  await shoot(page, 'screenshots/desktop.png');

  // The link preview is the register page's scene, under the name of the game.
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.goto(`${url}/register`);
  await page.locator('.scene').evaluate((scene) => {
    document.body.innerHTML = `<div class="page centred" style="zoom: 2.4; padding-bottom: 0">
      <h1 style="font-size: 58px">Chomp <span class="neon" style="font-size: inherit">Duel</span></h1>
      ${scene.outerHTML}
      <b class="muted">Can you match my score?</b>
    </div>`;
  });
  await shoot(page, 'preview.png');
}

const server = await startServer({ args: ['--no-rate-limit'] });
const browser = await launchChromium();
try {
  await shootPhone(browser, server.url);
  await shootSolo(browser, server.url);
  await shootContests(browser, server.url);
  await shootDesktop(browser, server.url);
} finally {
  await browser.close();
  await server.stop();
}
