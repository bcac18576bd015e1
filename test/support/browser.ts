// Real Chromium, driven as a player would drive it: by accessible names.
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { findProgram, isDebian, needProgram } from './programs.ts';
import { PASSWORD } from './remote-player.ts';
import { waitFor } from './wait-for.ts';

export { PASSWORD };

/** Only a hang should reach it, even on a busy machine. */
const PATIENCE_MS = 60_000;

export const PHONE = {
  viewport: { width: 390, height: 844 },
  isMobile: true,
  hasTouch: true,
} satisfies BrowserContextOptions;

export interface PhoneOptions extends BrowserContextOptions {
  /** A third of the frames, and no sound. */
  isSparing?: boolean;
}

/** No demo, few frames and no sound. Without a GPU they cost more than most tests' own work. `cabinet.ts` has them. */
export const STILL = { reducedMotion: 'reduce', isSparing: true } satisfies PhoneOptions;

/** `CHROMIUM`, or a browser on PATH, or else Debian's, installed now. */
export function chromiumPath() {
  return (
    process.env.CHROMIUM ??
    findProgram('chromium', 'chromium-browser', 'google-chrome') ??
    needProgram('chromium')
  );
}

/** Chromium's engine without the browser round it, at under half the cost. Debian packages it. */
export function launchChromium(args: string[] = []) {
  const useShell = !process.env.CHROMIUM && isDebian();
  return chromium.launch({
    executablePath: useShell ? needProgram('chromium-headless-shell') : chromiumPath(),
    args,
  });
}

/** For what the shell lacks, which is notifications and Background Sync, and for timing frames. */
export const launchWholeChromium = (args = ['--disable-gpu']) =>
  chromium.launch({ executablePath: chromiumPath(), args });

/** Runs in the page. A game keeps its pace on a third of the frames, and without sound. */
function spareFramesAndSound() {
  Reflect.deleteProperty(window, 'AudioContext');
  window.requestAnimationFrame = (callback) => window.setTimeout(() => callback(performance.now()), 50);
  window.cancelAnimationFrame = (request) => clearTimeout(request);
}

/** A fresh profile on a phone, with the app open. Paths given to `page.goto` are relative to `url`. */
export async function openPhone(browser: Browser, url: string, { isSparing, ...options }: PhoneOptions = {}) {
  const context = await browser.newContext({ ...PHONE, baseURL: url, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  if (isSparing) await context.addInitScript(spareFramesAndSound);
  const page = await context.newPage();
  await page.goto('/');
  return page;
}

/** Another tab on the same phone. */
export async function openTab(page: Page, path = '/') {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

/** Closes the app, if it is open, and opens it again. */
export async function relaunch(page: Page, path = '/') {
  await page.close();
  return openTab(page, path);
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export const status = (page: Page, name: 'Score' | 'Sync') => page.getByRole('status', { name, exact: true });

/** Waits for the Sync status to read "Synced", "2 waiting" or "Sign in to sync". */
export function waitForSync(page: Page, text = 'Synced') {
  return status(page, 'Sync').filter({ hasText: text }).waitFor();
}

/** Waits until the service worker has cached the app and controls the page. */
export function waitForWorker(page: Page) {
  return waitFor('the service worker', () =>
    page.evaluate(() => navigator.serviceWorker.controller !== null),
  );
}

/** Fills in the Register or Sign in form, on the page that shows it. */
export async function submitCredentials(page: Page, action: 'Register' | 'Sign in', username: string) {
  await page.getByLabel('Username', { exact: true }).fill(username);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, action).click();
}

export async function register(page: Page, username: string) {
  await page.goto('/register');
  await submitCredentials(page, 'Register', username);
  await waitForSync(page);
}

export async function signIn(page: Page, username: string) {
  await page.goto('/login');
  await submitCredentials(page, 'Sign in', username);
  await waitForSync(page);
}

export async function readScore(page: Page) {
  return Number((await status(page, 'Score').textContent())!.replace(/\D/g, ''));
}

/** Lets the game that is on eat some dots, and pauses it. Resolves to the score. */
export async function scoreAndPause(page: Page) {
  // On a busy machine a late frame can pause the game by itself, at any moment.
  await waitFor('a score', async () => {
    if (await button(page, 'Resume').isVisible()) await button(page, 'Resume').click();
    return (await readScore(page)) > 0;
  });
  await page.getByRole('button', { name: 'Pause', exact: true, includeHidden: true }).dispatchEvent('click');
  await button(page, 'Give up').waitFor();
  return readScore(page);
}

/** Ends the paused game, saying yes if it asks, and waits for the screen that follows a saved run. */
export async function giveUp(page: Page) {
  await button(page, 'Give up').click();
  if (await button(page, 'Give up').isVisible()) await button(page, 'Give up').click();
  await page.getByText(/\bSaved\b/).waitFor();
}

export async function scoreAndGiveUp(page: Page) {
  const score = await scoreAndPause(page);
  await giveUp(page);
  return score;
}

/** From the start screen to the end of a short run. Resolves to its score. */
export async function playAndGiveUp(page: Page) {
  await button(page, 'Play').click();
  return scoreAndGiveUp(page);
}

/** From the form that follows a run. */
export async function sendChallenge(page: Page, opponent: string) {
  await page.getByLabel('Opponent', { exact: true }).fill(opponent);
  await button(page, 'Send challenge').click();
}
