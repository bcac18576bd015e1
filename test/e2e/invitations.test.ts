import { expect, test } from 'vitest';
import { formatNumber } from '../../shared/words/numbers.ts';
import {
  button,
  playAndGiveUp,
  scoreAndGiveUp,
  submitCredentials,
  waitForSync,
  waitForWorker,
} from '../support/browser.ts';
import { playRun, randomId } from '../support/runs.ts';
import { go, heading, itemNames, link, useVenue, WITH_WORKER, words } from '../support/venue.ts';

const venue = useVenue();

test('a newcomer goes from a link, through a race, to a settled challenge', async () => {
  const [host] = await venue.friends('Host');
  const { id, code, stake } = await host.send(null, playRun({ maxTicks: 3600 }));
  const page = await venue.phone(WITH_WORKER);

  await page.goto(`/c/${code!.toLowerCase()}`);
  await expect.poll(words(page)).toContain(`Host challenges you ${formatNumber(stake)}`);
  await link(page, 'Race it for free').click();
  await playAndGiveUp(page);
  expect((await host.find(id)).to).toBeNull();

  await link(page, 'Register').click();
  await submitCredentials(page, 'Register', 'Newcomer');
  await page.waitForURL(`/challenges/${id}`);
  await button(page, 'Accept').click();
  const attemptScore = await scoreAndGiveUp(page);

  await expect
    .poll(() => host.find(id))
    .toMatchObject({ to: 'Newcomer', state: 'settled', winner: 'Host', attemptScore });
  await page.goto(`/c/${code}`);
  await heading(page, `You lost ${formatNumber(stake)} points`).waitFor();
});

test('an invitation made offline gets its code, link and QR code on the next sync, and can be cancelled', async () => {
  const [ada] = await venue.friends('Inviter');
  const run = playRun();
  await ada.act({ type: 'run.record', run });
  const page = await venue.phoneOf(ada.name, WITH_WORKER);
  await waitForWorker(page);
  await page.addInitScript(() => {
    navigator.share = async (shared) => void (document.title = shared!.text!);
  });
  await page.context().setOffline(true);

  await page.goto(`/runs/${run.id}`);
  await button(page, 'Invite by link or QR').click();
  await expect.poll(words(page)).toContain('will be here after the next sync');
  await page.context().setOffline(false);
  await page.getByRole('img', { name: 'QR code' }).waitFor();

  const [{ id, code }] = (await ada.state()).challenges;
  await page.getByText(code!, { exact: true }).waitFor();
  await button(page, 'Share link').click();
  await expect.poll(() => page.title()).toContain(`${venue.url()}/c/${code}`);

  await button(page, 'Cancel invitation').click();
  await expect.poll(() => ada.find(id)).toMatchObject({ state: 'cancelled' });
});

test('a code is taken as people type it, and claiming it does not accept it', async () => {
  const [sender, typist] = await venue.friends('Sender', 'Typist');
  const { code, stake } = await sender.send(null);
  const page = await venue.phoneOf(typist.name);

  await link(page, 'Challenges').click();
  await link(page, 'Have a code?').click();
  await page
    .getByLabel('Code', { exact: true })
    .fill(` ${code!.slice(0, 5).toLowerCase()}-${code!.slice(5)} `);
  await page.keyboard.press('Enter');
  await button(page, 'Claim for later').click();
  await heading(page, 'From Sender').waitFor();
  await waitForSync(page);

  await link(page, 'Challenges').click();
  await expect.poll(itemNames(page)).toEqual([`From Sender, stake ${stake}, open`]);
});

test('a wrong, used or hostile code says so and offers a game', async () => {
  const [sender, latecomer] = await venue.friends('Withdrawer', 'Latecomer');
  const { id, code } = await sender.send(null);
  await sender.act({ type: 'challenge.cancel', challengeId: id });
  const page = await venue.phoneOf(latecomer.name);

  for (const bad of [code!, '0000000000', encodeURIComponent('<b>x</b>\u202E\u001B'), '%E0%A4%Ax']) {
    await go(page, '/c');
    await heading(page, 'Have a code?').waitFor();
    await go(page, `/c/${bad}`);
    await expect.poll(words(page)).toContain('This code is wrong');
    expect(await link(page, 'Play a game').getAttribute('href')).toBe('/');
  }

  await go(page, '/c');
  await page.getByLabel('Code', { exact: true }).fill('<b>x</b>');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').innerText()).toBe('A code is 10 letters and digits.');
});

test('a link survives punctuation and a failing network, claims nothing by a look, and leads a friend who has its run there', async () => {
  const [sender, looker] = await venue.friends('Poster', 'Looker');
  const { id, code, runId } = await sender.send(null);
  const page = await venue.phone();

  await page.route('**/invites/*', (route) => route.abort());
  await page.goto(`/c/${code}).`);
  await button(page, 'Try again').waitFor();
  await page.unrouteAll();
  await heading(page, 'Poster challenges you').waitFor();

  await link(page, 'Profile').click();
  await heading(page, 'Guest').waitFor();
  await link(page, 'Sign in').click();
  await submitCredentials(page, 'Sign in', looker.name);
  await heading(page, looker.name).waitFor();
  await go(page, `/c/${code}`);
  await button(page, 'Claim for later').waitFor();
  expect((await sender.find(id)).to).toBeNull();

  const byName = randomId();
  await sender.act({ type: 'challenge.send', challengeId: byName, runId, to: looker.name });
  await page.goto(`/c/${code}!`);
  await page.waitForURL(`/challenges/${byName}`);
});

test('a claim that fails after registering outlasts the page, and its claimer finds it when signed out', async () => {
  const [sender] = await venue.friends('Patient');
  const { id, code } = await sender.send(null);
  const page = await venue.phone();

  await page.route('**/claim', (route) => route.abort());
  await go(page, `/c/${code}`);
  await link(page, 'Register').click();
  await submitCredentials(page, 'Register', 'Claimer');
  await expect.poll(words(page)).toContain('Your claim has not reached the server yet');
  await page.goto('/');
  await page.getByText('is not yours yet').waitFor();
  await page.unrouteAll();
  await page.reload();
  await expect.poll(() => sender.find(id)).toMatchObject({ to: 'Claimer', state: 'open' });

  const other = await venue.phone();
  await go(other, `/c/${code}`);
  await expect.poll(words(other)).toContain('sign in to find it');
  expect(await words(other)()).not.toMatch(/wrong|used/);
  await link(other, 'Sign in').click();
  await submitCredentials(other, 'Sign in', 'Claimer');
  await other.waitForURL(`/challenges/${id}`);
  await heading(other, 'From Patient').waitFor();
});
