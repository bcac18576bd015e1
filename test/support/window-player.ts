// A player in Firefox or WebKit, whose drivers can do little more than run a script in the page.
import { onTestFinished } from 'vitest';
import type { BrowserWindow } from './other-browsers.ts';
import { PASSWORD } from './remote-player.ts';
import { waitFor } from './wait-for.ts';

export const SYNC = '[aria-label=Sync]';

export function playerAt(window: BrowserWindow, url: string) {
  onTestFinished(window.close);
  const inPage = <Args extends string[]>(script: (...args: Args) => unknown, ...args: Args) =>
    window.evaluate(`(${String(script)})(...${JSON.stringify(args)})`);

  const player = {
    inPage,
    launch: (path: string) => window.goto(url + path),
    quit: () => window.goto('about:blank'),
    press: (name: string) => waitFor(`the button ${name}`, () => inPage(pressButton, name)),
    fill: (label: string, text: string) =>
      waitFor(`the field ${label}`, () => inPage(fillField, label, text)),
    see: (selector: string, text: string) =>
      waitFor(`"${text}" in ${selector}`, () => inPage(isShown, selector, text)),

    async register(username: string) {
      await player.launch('/register');
      await player.fill('Username', username);
      await player.fill('Password', PASSWORD);
      await player.press('Register');
      await player.see(SYNC, 'Synced');
      await waitFor('the service worker', () => inPage(() => navigator.serviceWorker.controller !== null));
    },
    async scoreAndGiveUp() {
      const readScore = () => inPage(() => Number(document.querySelector('[aria-label=Score]')?.textContent));
      await waitFor('a score', async () => {
        // On a busy machine a late frame can pause the game by itself.
        await inPage(pressButton, 'Resume');
        return readScore();
      });
      await player.press('Pause');
      // An attempt asks first.
      await waitFor('the end of the game', async () => !(await inPage(pressButton, 'Give up')));
      await player.see('main', 'Saved');
      return (await readScore()) as number;
    },
  };
  return player;
}

// These three run in the page.

function pressButton(name: string) {
  const button = [...document.querySelectorAll('button')].find(
    (it) => (it.getAttribute('aria-label') ?? it.textContent).trim() === name,
  );
  button?.click();
  return Boolean(button);
}

function fillField(label: string, text: string) {
  const field = [...document.querySelectorAll('input')].find(
    (it) => it.labels?.[0]?.textContent.trim() === label,
  );
  return Boolean(
    field && Object.assign(field, { value: text }).dispatchEvent(new Event('input', { bubbles: true })),
  );
}

function isShown(selector: string, text: string) {
  return [...document.querySelectorAll(selector)].some((it) => new RegExp(text, 'i').test(it.textContent));
}
