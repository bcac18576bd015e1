// `PICTURES=folder` writes a picture of each screen there, and `LANGUAGES=es,fr` visits them in those.
import { join } from 'node:path';
import axe from 'axe-core';
import type { Locator, Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { findPage, PAGE_PATHS } from '../../shared/protocol/pages.ts';
import { button, PASSWORD } from '../support/browser.ts';
import { LANGUAGES, reading } from '../support/languages.ts';
import { layoutFaults } from '../support/layout.ts';
import { fillScreens } from '../support/screens-world.ts';
import { guestScreens, playerScreens, type Screen } from '../support/screens.ts';
import { go, heading, link, useVenue } from '../support/venue.ts';

const NARROWEST = { width: 320, height: 640 };
const TARGET_PX = 44;
/** German has the longest words, Japanese has no spaces, and Arabic runs from the right. */
const TRYING_LANGUAGES = ['en', 'de', 'ja', 'ar'].filter((language) => LANGUAGES.includes(language));
/** What a translation can break. English is held to all of axe's rules. */
const RULES_OF_WORDS = [
  'cat.language',
  'cat.name-role-value',
  'cat.text-alternatives',
  'cat.forms',
  'cat.semantics',
];
/** Or the tabs would lie across the middle of a long page's picture. */
const UNSTUCK = '.tab-bar { position: static }';

const venue = useVenue();
let world: Awaited<ReturnType<typeof fillScreens>>;
beforeAll(async () => {
  world = await fillScreens(venue.url());
});

function accessibilityFaults(page: Page, tags?: string[]) {
  return page.evaluate(
    async ({ tags: runOnly, targetPx }) => {
      const animations = document.getAnimations();
      await Promise.allSettled(animations.map((animation) => animation.finished));
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
        resultTypes: ['violations'],
        ...(runOnly && { runOnly }),
      });
      const controls = [...document.querySelectorAll('a, button, input, select, summary')];
      const small = controls.filter((control) => {
        // WCAG excuses a link that is set in a line of text.
        if (control.matches('.player-link, p a, small a') && getComputedStyle(control).display === 'inline')
          return false;
        const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
        return (
          control.checkVisibility({ visibilityProperty: true }) &&
          Math.round(Math.min(width, height)) < targetPx
        );
      });
      return [
        ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        ...small.map((control) => `small target: ${control.outerHTML}`),
      ];
    },
    { tags, targetPx: TARGET_PX },
  );
}

async function expectAllSound(page: Page, language: string, screens: Screen[]) {
  const visitor = reading(page, language);
  const isEnglish = language === 'en';
  await page.evaluate(axe.source);
  for (const { name, path, steps, shows } of screens) {
    if (path) await go(page, path);
    await steps?.(visitor);
    await (/^[A-Z]/.test(shows) ? visitor.text(shows) : page.locator(shows)).first().waitFor();
    const faults = await accessibilityFaults(page, isEnglish ? undefined : RULES_OF_WORDS);
    const { PICTURES } = process.env;
    if (PICTURES)
      await page.screenshot({
        path: join(PICTURES, language, `${name}.png`),
        fullPage: true,
        style: UNSTUCK,
      });
    // A game is not resized under the player's thumb.
    faults.push(...(await layoutFaults(page, { isResized: isEnglish && !steps })));
    expect.soft(faults, name).toEqual([]);
  }
}

test('the list of screens leaves no page out', () => {
  const paths = [...guestScreens(world), ...playerScreens(world)].flatMap(({ path }) => path ?? []);
  const visited = paths.map((path) => findPage(path.split(/[?#]/)[0]));
  // The admin page is English only, and admin.test.ts walks it.
  expect(PAGE_PATHS.filter((path) => !visited.includes(path))).toEqual(['/admin']);
});

describe.each(process.env.LANGUAGES?.split(',') ?? TRYING_LANGUAGES)('in %s', (language) => {
  const phone = () => venue.phone({ viewport: NARROWEST, locale: language });

  test("a guest's screens pass axe, fit 320 px, and have 44 px targets", async () => {
    await expectAllSound(await phone(), language, guestScreens(world));
  });

  test("so do a player's", async () => {
    const page = await phone();
    const { field, text } = reading(page, language);
    await go(page, '/login');
    await field('ACCOUNT.username').fill('Ada');
    await field('ACCOUNT.password').fill(PASSWORD);
    await field('ACCOUNT.password').press('Enter');
    await text('STATUS.synced').first().waitFor();
    await expectAllSound(page, language, playerScreens(world));
  });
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
