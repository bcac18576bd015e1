// For tests of the play screen: a served app, and a screen whose frames come only when a test asks.
import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterEach } from 'vitest';
import type { Run } from '../../shared/maze-game/run.ts';
import { button, giveUp, PHONE, status } from './browser.ts';
import { useServerAndBrowser } from './venue.ts';

declare global {
  interface Window {
    showFrames(count: number, hertz: number): void;
  }
}

export function takeOverFrames() {
  const waiting = new Map<number, FrameRequestCallback>();
  let [lastRequest, nowMs] = [0, 0];
  window.requestAnimationFrame = (callback) => (waiting.set(++lastRequest, callback), lastRequest);
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.showFrames = (count, hertz) => {
    for (let frame = 0; frame < count; frame++) {
      const due = [...waiting.values()];
      waiting.clear();
      nowMs += 1000 / hertz;
      for (const callback of due) callback(nowMs);
    }
  };
}

export const showFrames = (page: Page, count: number, hertz = 60) =>
  page.evaluate((args) => window.showFrames(args.count, args.hertz), { count, hertz });

/** Starts a server and a browser for this test file. `open` gives a fresh phone, once its storage is up. */
export function useCabinet() {
  const { url, browser } = useServerAndBrowser();
  afterEach(() =>
    Promise.all(
      browser()
        .contexts()
        .map((context) => context.close()),
    ),
  );

  return {
    url,
    browser,
    async open(path = '/', { prepare, ...options }: BrowserContextOptions & { prepare?: () => void } = {}) {
      const context = await browser().newContext({ ...PHONE, baseURL: url(), ...options });
      await context.addInitScript(takeOverFrames);
      if (prepare) await context.addInitScript(prepare);
      const page = await context.newPage();
      await page.goto(path);
      await status(page, 'Sync').waitFor();
      return page;
    },
  };
}

export async function startGame(page: Page) {
  await button(page, 'Play').click();
  await button(page, 'Pause').waitFor();
  await showFrames(page, 1);
}

/** Gives up, and reads the run from the file that its page offers. */
export async function giveUpAndReadRun(page: Page): Promise<Run> {
  if (await button(page, 'Pause').isVisible()) await button(page, 'Pause').click();
  await giveUp(page);
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  const file = await page.getByRole('link', { name: 'Save run file' }).getAttribute('href');
  return (await fetch(file!)).json();
}

/** The directions of a run, without their times. */
export const turnsOf = ({ inputs }: Run) => inputs.replaceAll(/\d/g, '');

/** The unfinished runs that have reached IndexedDB. */
export const storedProgress = (page: Page) =>
  page.evaluate(async () => {
    const result = (request: IDBRequest) =>
      new Promise<never>((resolve) => (request.onsuccess = () => resolve(request.result as never)));
    const [{ name }] = await indexedDB.databases();
    const database: IDBDatabase = await result(indexedDB.open(name!));
    const rows: { run: { id: string; ticks: number; score: number } }[] = await result(
      database.transaction('progress').objectStore('progress').getAll(),
    );
    database.close();
    return rows.map(({ run }) => run);
  });
