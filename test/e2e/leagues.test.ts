// Three phones play a whole season, on a clock that is moved on a day at a time.
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../../shared/challenges/deadlines.ts';
import {
  button,
  launchChromium,
  PHONE,
  readScore,
  submitCredentials,
  waitForSync,
  waitForWorker,
} from '../support/browser.ts';
import { showFrames, takeOverFrames } from '../support/cabinet.ts';
import { serveForTest } from '../support/serving.ts';
import { go, heading, link, words } from '../support/venue.ts';
import { waitFor } from '../support/wait-for.ts';

const NAME = '<b>Lunch</b> & co';
const PLAY = "Play today's round";

/** To six tomorrow morning, so that no real midnight falls within the test. */
const FIRST_OFFSET_MS = DAY_MS - (Date.now() % DAY_MS) + DAY_MS / 4;
const offsetMsOn = (day: number) => FIRST_OFFSET_MS + day * DAY_MS;
const flagsOn = (day: number) => [
  '--no-rate-limit',
  '--clock-offset',
  String(Math.round(offsetMsOn(day) / 1000)),
];

function shiftClock(firstOffsetMs: number) {
  const { now } = Date;
  Date.now = () => now() + Number(sessionStorage.offsetMs ?? firstOffsetMs);
  navigator.share = async (shared) => void (document.title = shared!.text!);
}

/** Without a pointer, which would wait out each screen's guard against stray taps. */
const press = (page: Page, name: string) => button(page, name).dispatchEvent('click');

/** Steers into the first dots, or gives up before the first tick. Resolves to the score. */
async function playRound(page: Page, triesToScore: boolean) {
  await press(page, PLAY);
  await button(page, 'Pause').waitFor();
  if (triesToScore) {
    await waitFor('a score', async () => {
      await page.keyboard.press('ArrowLeft');
      await showFrames(page, 8, 10);
      return (await readScore(page)) > 0;
    });
  }
  const score = await readScore(page);
  await press(page, 'Pause');
  await press(page, 'Give up');
  await page.getByText('your one attempt today').waitFor();
  await press(page, 'Give up');
  await page.getByText(/\bSaved\b/).waitFor();
  return score;
}

const tableOf = (page: Page) => () =>
  page.locator('season-table tbody tr').evaluateAll((rows: HTMLTableRowElement[]) =>
    rows.map(({ cells }) => {
      const [, name, points, ...days] = cells;
      const shown = days.map((day) => (day.querySelector('s') ? 'x' : Number(day.textContent) || '.'));
      return `${name.textContent.trim()} ${points.textContent.trim()} ${shown.join('')}`;
    }),
  );

test('three phones play a season, one of them offline for two days', { timeout: 300_000 }, async () => {
  const [server, browser] = await Promise.all([serveForTest({ args: flagsOn(0) }), launchChromium()]);
  onTestFinished(() => browser.close());
  const errors: Error[] = [];
  const phones = await Promise.all(
    (['block', 'block', 'allow'] as const).map(async (serviceWorkers) => {
      const options = {
        baseURL: server.url,
        timezoneId: 'UTC',
        reducedMotion: 'reduce',
        serviceWorkers,
      } as const;
      const page = await (await browser.newContext({ ...PHONE, ...options })).newPage();
      page.setDefaultTimeout(60_000);
      await page.addInitScript(shiftClock, FIRST_OFFSET_MS);
      await page.addInitScript(takeOverFrames);
      return page.on('pageerror', (error) => errors.push(error));
    }),
  );
  const [ann, bob, cat] = phones;

  async function turnTo(day: number) {
    await server.restart(flagsOn(day));
    for (const page of phones) {
      await page.evaluate((offsetMs) => {
        sessionStorage.offsetMs = offsetMs;
        document.dispatchEvent(new Event('visibilitychange'));
      }, offsetMsOn(day));
    }
  }

  // Ann starts the league with no network.
  await ann.goto('/register?then=/leagues');
  await submitCredentials(ann, 'Register', 'Ann');
  await ann.getByLabel('League name').fill(` ${NAME} `);
  await ann.context().setOffline(true);
  await button(ann, 'Create league').click();
  await heading(ann, NAME).waitFor();
  await expect.poll(words(ann)).toContain('after the next sync');
  await ann.context().setOffline(false);
  await ann.getByRole('img', { name: 'QR code' }).waitFor();
  const league = new URL(ann.url()).pathname;
  const code = await ann.locator('.code').innerText();

  // Bob follows the link. Cat types the code, and her connection is cut as she joins.
  await Promise.all([bob.goto(`/l/${code}`), cat.goto('/l')]);
  await cat.getByLabel('Code', { exact: true }).fill(` ${code.slice(0, 5)}-${code.slice(5)}`.toLowerCase());
  await button(cat, 'Find it').click();
  for (const [page, username] of [
    [bob, 'Bob'],
    [cat, 'Cat'],
  ] as const) {
    await heading(page, NAME).waitFor();
    await link(page, 'Register').click();
    await submitCredentials(page, 'Register', username);
    await button(page, 'Join').waitFor();
  }
  await button(bob, 'Join').click();
  await waitForWorker(cat);
  await cat.context().setOffline(true);
  await button(cat, 'Join').click();
  await expect.poll(words(cat)).toContain('keeps trying');
  await cat.context().setOffline(false);
  await cat.reload();
  await Promise.all([bob.waitForURL(league), cat.waitForURL(league)]);

  // Whoever scores has the day to themselves. The others give up at once, and tie.
  async function playDay(day: number, winner: Page, { players = phones, offline = [] as Page[] } = {}) {
    await Promise.all(
      players.map(async (page) => {
        if (day > 0) await go(page, page === bob ? '/notifications' : '/');
        await playRound(page, page === winner);
        await page
          .getByText(offline.includes(page) ? 'once your score has synced' : /so far|the first to play/)
          .waitFor();
      }),
    );
  }
  await playDay(0, ann);
  await turnTo(1);
  await playDay(1, bob);

  await cat.context().setOffline(true);
  await turnTo(2);
  await playDay(2, ann, { offline: [cat] });
  await turnTo(3);
  await cat.goto('/');
  await playDay(3, cat, { offline: [cat] });
  await waitForSync(cat, '2 waiting');
  await go(cat, `${league}?view=table`);
  await expect.poll(tableOf(cat)).toContain('Cat 2 11..');

  await turnTo(4);
  await cat.context().setOffline(false);
  await playDay(4, ann, { players: [ann, cat] });
  await turnTo(5);
  await playDay(5, bob);
  await turnTo(6);
  await playDay(6, ann);

  // The last day's results: Bob reacts to Ann's, shares his own, races hers, and practises.
  await link(bob, 'See the day’s results').click();
  await button(bob, 'On fire').click();
  await go(ann, league);
  await ann.getByRole('img', { name: 'On fire, from 1 member' }).waitFor();
  await button(bob, 'Share my day').click();
  await expect.poll(() => bob.title()).toContain('Season 1, day 7 of 7');
  expect(await bob.title()).not.toContain(code);
  await link(bob, 'Race').click();
  await expect.poll(words(bob)).toContain('Ann');
  await go(bob, league);
  await link(bob, 'Practise').click();
  await expect.poll(words(bob)).toContain('It does not count');

  await turnTo(9);
  await go(cat, '/notifications');
  await link(cat, /A season of/).click();
  await expect.poll(words(cat)).toContain('Champion Ann');
  await expect.poll(words(cat, 'unread-count')).toBe('');
  await cat.context().setOffline(true);
  await cat.reload();
  await expect.poll(tableOf(cat)).toEqual(['Ann 13 313x3x3', 'Bob 9 1311.3x', 'Cat 8 11132xx']);
  await cat.getByRole('img', { name: /Ann leads with 13/ }).waitFor();
  await cat.context().setOffline(false);

  // The next season has begun by itself, and Ann removes Bob from it.
  await go(bob, league);
  await expect.poll(words(bob)).toContain('Season 2 · Day 3 of 7');
  await button(bob, PLAY).waitFor();
  await go(ann, `${league}?view=members`);
  await button(ann, 'Manage Bob').click();
  await button(ann, 'Remove').click();
  await ann.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await heading(ann, '2 members').waitFor();
  await waitForSync(ann);
  await bob.reload();
  await heading(bob, 'No league to show').waitFor();
  await go(bob, '/notifications');
  await link(bob, /^The owner removed you from .*Lunch/).waitFor();
  expect(errors).toEqual([]);
});
