// Two players duel, on phones that come and go from the network.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Mutation } from '../../shared/protocol/mutations.ts';
import { formatNumber } from '../../shared/words/numbers.ts';
import {
  button,
  giveUp,
  PASSWORD,
  readScore,
  relaunch,
  scoreAndGiveUp,
  scoreAndPause,
  submitCredentials,
  waitForWorker,
} from '../support/browser.ts';
import { storedProgress } from '../support/cabinet.ts';
import { attemptAt, opening, RUSH_TICKS } from '../support/duels.ts';
import { go, heading, itemNames, link, useVenue, WITH_WORKER, words } from '../support/venue.ts';

const venue = useVenue();

const shows = (page: Page, text: string | RegExp) => expect.poll(words(page)).toMatch(text);
const bar = (page: Page) => words(page, '.rival-bar');
const opponentField = (page: Page) => page.getByLabel('Opponent', { exact: true });

/** For a phone with no service worker, whose files must go on loading. Resolves to the way back. */
async function loseServer(page: Page) {
  await page.route('**/api/**', (route) => route.abort());
  return async () => {
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event('online')));
  };
}

async function pauseAndGiveUp(page: Page) {
  await page.getByRole('button', { name: 'Pause', exact: true, includeHidden: true }).dispatchEvent('click');
  await giveUp(page);
}

test('a duel is opened offline, killed, answered offline, settled, and played again as a race', async () => {
  await venue.friends('Ada', 'Bob');
  let ada = await venue.phoneOf('Ada', WITH_WORKER);
  const bob = await venue.phoneOf('Bob');
  await waitForWorker(ada);

  await ada.context().setOffline(true);
  await link(ada, 'Duel').click();
  await opponentField(ada).fill(' bob ');
  await button(ada, 'Start duel').click();
  const score = await scoreAndPause(ada);
  const address = ada.url();
  await expect.poll(() => storedProgress(ada)).toMatchObject([{ score }]);
  ada = await relaunch(ada, address);
  await button(ada, 'Resume').waitFor();
  expect(await readScore(ada)).toBe(score);
  await giveUp(ada);
  await shows(ada, 'The duel goes out with the next sync.');
  await ada.context().setOffline(false);
  await shows(ada, 'Sealed until they accept.');
  await link(ada, 'See the duel').click();

  await go(bob, '/notifications');
  await expect.poll(itemNames(bob)).toEqual(['Ada wants a duel, open']);
  const reconnect = await loseServer(bob);
  await button(bob, 'Accept').click();
  await expect.poll(bar(bob)).toContain('Their score is unknown');
  await pauseAndGiveUp(bob);
  await heading(bob, 'Played blind').waitFor();
  await reconnect();
  await heading(bob, 'You lose').waitFor();
  await shows(bob, /-\d+ Rating 1,500 → 1,\d+/);
  // He has watched the result arrive, so it is no news.
  await expect.poll(words(bob, 'unread-count')).toBe('');

  await heading(ada, 'You win!').waitFor();
  await shows(ada, /\+\d+ Rating 1,500 → 1,\d+/);
  await ada.getByRole('img', { name: 'The run of Bob' }).waitFor();
  await ada.getByRole('slider').press('End');
  await expect.poll(words(ada, 'pair-viewer section:first-child')).toBe(`Your run ${score}`);
  await ada.goto(address);
  await heading(ada, 'This duel is over').waitFor();

  await button(bob, 'Rematch').click();
  const second = await scoreAndGiveUp(bob);
  await go(ada, '/notifications');
  await expect
    .poll(itemNames(ada))
    .toEqual(['Bob wants a duel, open', 'You won your duel with Bob, won', 'Bob accepted your duel, won']);
  await button(ada, 'Accept').click();
  await expect.poll(bar(ada)).toContain(`Beat ${second}`);
  await ada.locator('.rival-bar .rival b').waitFor({ state: 'attached' });
});

test('a mistyped name keeps its attempt, which becomes a link that a newcomer opens by its code', async () => {
  await venue.friends('Cyd');
  const [cyd, newcomer] = [await venue.phoneOf('Cyd'), await venue.phone()];
  await go(cyd, '/duels?opponent=Nobody');
  const reconnect = await loseServer(cyd);
  await button(cyd, 'Start duel').click();
  await scoreAndGiveUp(cyd);
  await reconnect();
  await heading(cyd, 'Not sent').waitFor();
  await button(cyd, 'Make it a link instead').click();
  const code = await cyd.locator('.code').innerText();

  await go(newcomer, '/c');
  await newcomer.getByLabel('Code', { exact: true }).fill(code.toLowerCase());
  await newcomer.keyboard.press('Enter');
  await heading(newcomer, 'Cyd wants a duel').waitFor();
  await link(newcomer, 'Register').click();
  await submitCredentials(newcomer, 'Register', 'Dee');
  await button(newcomer, 'Accept').click();
  await pauseAndGiveUp(newcomer);
  await heading(cyd, 'You win!').waitFor();
  expect(await words(cyd)()).toContain('Unrated, as is every duel by link.');
});

test('a rematch is not offered against a player who would refuse it', async () => {
  const [hal, ivy] = await venue.friends('Hal', 'Ivy');
  const [duelId, challenge] = [await hal.duel(ivy), await hal.challenge(ivy)];
  await Promise.all([ivy.loseDuel(duelId), ivy.lose(challenge)]);
  await hal.act({ type: 'profile.update', challengesFrom: 'nobody' });
  const page = await venue.phoneOf('Ivy');
  for (const [kind, id] of Object.entries({ duel: duelId, challenge: challenge.id })) {
    await go(page, `/${kind}s/${id}`);
    await expect.poll(words(page, `${kind}-actions`)).toBe('This player is not taking challenges or duels.');
  }
});

test('its maze is shut until the attempt, and the bar lets go of a contest that ends in mid-game', async () => {
  const [eli, fay, gus] = await venue.friends('Eli', 'Fay', 'Gus');
  const open = opening('Fay');
  const run = attemptAt(open.duelId, open.attemptId, RUSH_TICKS.high);
  await eli.act(open as Mutation, { type: 'run.record', run });
  await fay.act({ type: 'duel.accept', duelId: open.duelId });
  const challenge = await gus.send('Fay');
  const page = await venue.phoneOf('Fay');

  for (const path of [`/runs/${run.id}`, `/?race=${run.id}`]) {
    await go(page, path);
    await heading(page, 'No peeking').waitFor();
    await go(page, '/notifications');
  }
  await link(page, 'Play your attempt').click();
  await expect.poll(bar(page)).toContain(`Beat ${formatNumber(run.score)}`);
  await eli.call('DELETE', '/me', { password: PASSWORD });
  await expect.poll(bar(page)).toContain('Nothing rides on this');

  await go(page, `/challenges/${challenge.id}`);
  await button(page, 'Accept').click();
  await expect.poll(bar(page)).toContain('Stake');
  await gus.call('DELETE', '/me', { password: PASSWORD });
  await expect.poll(bar(page)).toContain('Target');
});
