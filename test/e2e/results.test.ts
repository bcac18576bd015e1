// The screens never announce what the server has overruled, or still may.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DEADLINE_MS } from '../../shared/challenges/deadlines.ts';
import {
  button,
  giveUp,
  PASSWORD,
  playAndGiveUp,
  scoreAndPause,
  sendChallenge,
  submitCredentials,
  waitForSync,
} from '../support/browser.ts';
import { playRun } from '../support/runs.ts';
import { go, heading, itemNames, link, useVenue, words } from '../support/venue.ts';

const venue = useVenue();

/** Its score is one dot, which any attempt that scores will match. */
function oneDot() {
  for (let maxTicks = 90; ; maxTicks++) if (playRun({ maxTicks }).score > 0) return playRun({ maxTicks });
}

const shows = (page: Page, text: string) => expect.poll(words(page)).toContain(text);

async function beginAttempt(page: Page, id: string) {
  await go(page, `/challenges/${id}`);
  await button(page, 'Accept').click();
  return scoreAndPause(page);
}

test('an attempt that another device finishes first, or whose sender leaves, wins nothing', async () => {
  const [ada, bob, cyd] = await venue.friends('Ada', 'Bob', 'Cyd');
  const [first, second] = [await ada.send('Bob', oneDot()), await cyd.send('Bob', oneDot())];
  const page = await venue.phoneOf(bob.name);

  const score = await beginAttempt(page, first.id);
  await bob.attempt(first.id, 1);
  await shows(page, 'This challenge was settled on another device');
  await giveUp(page);
  await heading(page, 'Settled elsewhere').waitFor();
  await shows(page, `where you scored 0. Your ${score} here does not count.`);
  await shows(page, 'this run cannot be staked');
  expect(await words(page)()).not.toMatch(/New best|You won/i);
  await link(page, 'Watch the replay').click();
  await heading(page, `Your ${score} in Classic`).waitFor();
  await link(page, 'Save run file').waitFor();

  await beginAttempt(page, second.id);
  await page.context().setOffline(true);
  await cyd.call('DELETE', '/me', { password: PASSWORD });
  await giveUp(page);
  await heading(page, 'You matched the stake').waitFor();
  await shows(page, 'It counts once the server has confirmed it.');
  await page.context().setOffline(false);
  await heading(page, 'Called off').waitFor();

  await go(page, '/notifications');
  await expect.poll(itemNames(page)).toHaveLength(4);
  expect((await words(page)()).match(/-10 points/g)).toHaveLength(1);
});

test('warnings come before an attempt, and a cancelled invitation works until the sync', async () => {
  const [dee, eli] = await venue.friends('Deepa', 'Eli');
  const [begun, open] = [await eli.send(dee.name), await eli.send(dee.name)];
  const invitation = await dee.send(null);
  await dee.act({ type: 'challenge.accept', challengeId: begun.id });
  const page = await venue.phoneOf(dee.name);
  await go(page, `/challenges/${begun.id}`);
  await shows(page, 'This attempt was begun on another device.');

  await go(page, `/challenges/${invitation.id}`);
  await page.context().setOffline(true);
  await button(page, 'Cancel invitation').click();
  await shows(page, 'The link works until you sync.');
  await eli.call('POST', `/invites/${invitation.code}/claim`, {});
  await page.context().setOffline(false);
  await heading(page, 'To Eli').waitFor();
  await link(page, 'See why').click();
  await heading(page, 'Eli claimed your invitation before it was cancelled').waitFor();
  expect(await button(page, 'Try again').count()).toBe(0);

  await go(page, `/challenges/${open.id}`);
  await button(page, 'Accept').waitFor();
  await page.clock.setFixedTime(Date.now() + DEADLINE_MS + 60_000);
  await button(page, 'Accept').click();
  await heading(page, 'Accept after the deadline?').waitFor();
});

test("a guest who signs in from a run's ticket can send that run", async () => {
  const [fay, gus] = await venue.friends('Fay', 'Gus');
  const page = await venue.phone();
  const score = await playAndGiveUp(page);
  await page.getByRole('dialog').getByRole('link', { name: 'Sign in', exact: true }).click();
  await submitCredentials(page, 'Sign in', fay.name);
  await sendChallenge(page, gus.name);
  await shows(page, 'Sent to Gus.');
  await waitForSync(page);
  expect((await gus.state()).challenges).toMatchObject([{ from: 'Fay', stake: score }]);
});
