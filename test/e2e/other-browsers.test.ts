// The main story in Firefox and WebKit. Neither has Background Sync, and neither can cut a worker's
// network, so the server is stopped instead.
import { expect, onTestFinished, test } from 'vitest';
import { verifyRun } from '../../shared/maze-game/verify.ts';
import { PASSWORD, signInAt } from '../support/remote-player.ts';
import { type BrowserWindow, openFirefox, openWebKit } from '../support/other-browsers.ts';
import { startProxiedServer } from '../support/stage.ts';
import { waitFor } from '../support/wait-for.ts';

test.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])(
  'in %s, a challenge is sent offline, played offline and settled',
  { timeout: 300_000 },
  async (_, open) => {
    const { server } = await startProxiedServer();
    const [ada, bob] = [playerAt(await open(), server.url), playerAt(await open(), server.url)];
    await Promise.all([ada.register('Ada'), bob.register('Bob')]);

    await server.stop();
    await ada.launch('/');
    await ada.press('Play');
    const stake = await ada.scoreAndGiveUp();
    await ada.fill('Opponent', 'Bob');
    await ada.press('Send challenge');
    await ada.see(SYNC, '2 waiting');
    await ada.quit();

    await server.restart();
    await ada.launch('/challenges/sent');
    await ada.see(SYNC, 'Synced');
    await bob.launch('/notifications');
    await bob.see('li', 'Ada');

    await server.stop();
    await bob.launch('/notifications');
    await bob.press('Accept');
    const attemptScore = await bob.scoreAndGiveUp();
    await bob.see(SYNC, 'waiting');
    await bob.quit();

    await server.restart();
    await bob.launch('/challenges/received');
    await bob.see(SYNC, 'Synced');
    const hasBobWon = attemptScore >= stake;
    await bob.see('li', hasBobWon ? 'won' : 'lost');
    await ada.see('li', hasBobWon ? 'lost' : 'won');

    const [adas, bobs] = await Promise.all(
      ['Ada', 'Bob'].map(async (name) => (await signInAt(server.url, name)).state()),
    );
    expect(adas.challenges).toMatchObject([{ state: 'settled', stake, attemptScore }]);
    expect([adas.profile.points, bobs.profile.points]).toEqual(hasBobWon ? [-stake, stake] : [stake, -stake]);
    expect([...adas.runs, ...bobs.runs].map(verifyRun)).toMatchObject([{ ok: true }, { ok: true }]);
  },
);

const SYNC = '[aria-label=Sync]';

function playerAt(window: BrowserWindow, url: string) {
  onTestFinished(window.close);
  const inPage = <Args extends string[]>(script: (...args: Args) => unknown, ...args: Args) =>
    window.evaluate(`(${String(script)})(...${JSON.stringify(args)})`);

  const player = {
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
      await player.press('Give up');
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
