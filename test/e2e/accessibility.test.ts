import axe from 'axe-core';
import type { Locator, Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { findPage, PAGE_PATHS } from '../../shared/protocol/pages.ts';
import { button, giveUp, scoreAndPause, sendChallenge } from '../support/browser.ts';
import { layoutFaults } from '../support/layout.ts';
import { fillMarket } from '../support/market.ts';
import { go, heading, link, useVenue } from '../support/venue.ts';

const NARROWEST = { viewport: { width: 320, height: 640 } };
const TARGET_PX = 44;

const venue = useVenue();
let market: Awaited<ReturnType<typeof fillMarket>>;
beforeAll(async () => {
  market = await fillMarket(venue.url());
});

/** Each address, with something that appears only once its page is complete. */
const guestPages = () => ({
  '/': 'start-screen',
  '/login': 'text=Welcome back',
  '/register': 'text=Join the market',
  '/profile': 'text=Every game that you finish',
  '/notifications': 'text=Your friends need a name',
  '/leaderboards?board=daily-2020-01-01': 'text=The top spot is free',
  '/c': 'code-page form',
  '/c/0000000000': 'text=No challenge to show',
  [`/c/${market.brunosInvitation.code}`]: 'text=Race it for free',
  '/settings': 'game-settings button',
  '/watch': 'watch-page canvas',
  '/tour': 'text=Lantern Lane',
  '/?stage=1': '.poster',
  '/games': 'text=Surprise me',
  '/games?game=tic': 'tic-tac-toe-game button',
  '/games?game=hang': 'hangman-game button',
  '/games?game=rps': 'rock-paper-scissors-game button',
  '/nowhere': 'text=A dead end',
});

const playerPages = () => ({
  '/notifications': 'notifications-page li',
  '/challenges/received': 'text=From Bruno',
  '/challenges/sent': 'text=To Noor',
  [`/challenges/${market.open.id}`]: 'text=Head to head with Bruno',
  [`/challenges/${market.settled.id}`]: 'run-viewer canvas',
  [`/challenges/${market.invitation.id}`]: 'invitation-card svg',
  [`/c/${market.brunosInvitation.code}`]: 'text=Claim for later',
  '/profile': 'run-list li',
  '/players/Wolfram_the_Wanderer': 'text=Unblock',
  '/leaderboards?board=classic': 'leaderboards-page li',
  [`/runs/${market.invitation.runId}`]: 'opponent-form input',
  '/settings': 'text=Export my data',
});

async function expectAccessible(page: Page, what: string) {
  const faults = await page.evaluate(async (targetPx) => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
    });
    const controls = [...document.querySelectorAll('a, button, input, select, summary')];
    const small = controls.filter((control) => {
      const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
      return (
        control.checkVisibility({ visibilityProperty: true }) &&
        Math.round(Math.min(width, height)) < targetPx
      );
    });
    return {
      violations: violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      smallTargets: small.map((control) => control.outerHTML),
      width: document.documentElement.scrollWidth,
    };
  }, TARGET_PX);
  expect.soft(faults, what).toEqual({ violations: [], smallTargets: [], width: NARROWEST.viewport.width });
}

async function expectAllAccessible(page: Page, pages: Record<string, string>) {
  await page.evaluate(axe.source);
  for (const [path, landmark] of Object.entries(pages)) {
    await go(page, path);
    await page.locator(landmark).first().waitFor();
    await expectAccessible(page, path);
    expect.soft(await layoutFaults(page), path).toEqual([]);
  }
}

test('these lists leave no page out', () => {
  const visited = Object.keys({ ...guestPages(), ...playerPages() }).map((path) =>
    findPage(path.split('?')[0]),
  );
  expect(visited).toEqual(expect.arrayContaining([...PAGE_PATHS]));
});

test("a guest's empty pages pass axe, fit small, zoomed and sideways screens, and have 44 px targets", async () => {
  await expectAllAccessible(await venue.phone(NARROWEST), guestPages());
});

test("so do a player's full pages, a game, its ticket and a refusal", async () => {
  const page = await venue.phoneOf('Ada', NARROWEST);
  await expectAllAccessible(page, playerPages());
  await page.locator('summary', { hasText: 'Delete account' }).click();
  await expectAccessible(page, 'the form that deletes an account');

  await go(page, '/');
  await button(page, 'Play').click();
  await expectAccessible(page, 'a game');
  await scoreAndPause(page);
  await expectAccessible(page, 'the pause sheet');
  await giveUp(page);
  await sendChallenge(page, 'Nobody');
  await page.getByRole('alert').waitFor();
  await expectAccessible(page, 'the ticket');
  await go(page, '/challenges/sent');
  await heading(page, 'was not sent').waitFor();
  await expectAccessible(page, 'a refusal');
});

test('following a link by keyboard names the new page and moves the focus into it, and Back returns', async () => {
  const page = await venue.phone();
  await link(page, 'Profile').press('Enter');
  await heading(page, 'Guest').waitFor();
  expect(await page.title()).toBe('Profile · Chomp Duel');
  expect(await link(page, 'Profile').getAttribute('aria-current')).toBe('page');

  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').innerText()).toBe('Register');
  await page.goBack();
  await button(page, 'Play').waitFor();
  expect(await page.title()).toBe('Chomp Duel');
});

test('forced colours still show what is chosen, and lists stop short of the status bar', async () => {
  const page = await venue.phone({ forcedColors: 'active' });
  const look = (locator: Locator) =>
    locator.evaluate((element) => {
      const { backgroundColor, borderTopWidth } = getComputedStyle(element.closest('.chip, a')!);
      return { backgroundColor, borderTopWidth };
    });
  await link(page, 'Settings').click();
  const [chosen, other] = await Promise.all(
    ['Lantern', 'Gator'].map((name) => look(page.getByRole('radio', { name, exact: true }))),
  );
  expect(chosen.backgroundColor).not.toBe(other.backgroundColor);
  expect(other.borderTopWidth).toBe('2px');

  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47 } });
  const statusBar = () => page.screenshot({ clip: { x: 0, y: 0, width: 380, height: 47 } });
  const blank = await statusBar();
  await page.evaluate(() => scrollTo(0, 200));
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
  expect((await statusBar()).equals(blank)).toBe(true);
});
