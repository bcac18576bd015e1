import { expect, test } from 'vitest';
import { HUNTER } from '../../shared/maze-game/run.ts';
import { formatNumber } from '../../shared/words/numbers.ts';
import { button, playAndGiveUp, sendChallenge, waitForSync, waitForWorker } from '../support/browser.ts';
import { playRun } from '../support/runs.ts';
import { go, heading, itemNames, link, useVenue, WITH_WORKER, words } from '../support/venue.ts';

const venue = useVenue();

test('a challenge and a result appear in an open app, and can be declined and marked read', async () => {
  const [ada, bob] = await venue.friends('Ada', 'Bob');
  const page = await venue.phoneOf(ada.name, WITH_WORKER);
  await link(page, 'Notifications').click();
  await heading(page, 'A quiet night').waitFor();

  const received = await bob.send(ada.name);
  await expect.poll(itemNames(page)).toEqual([`Bob challenged you, stake ${received.stake}, open`]);
  const sent = await ada.send(bob.name);
  await bob.attempt(sent.id, 1);
  await expect
    .poll(itemNames(page))
    .toEqual([
      `Bob challenged you, stake ${received.stake}, open`,
      `You beat Bob, stake ${sent.stake}, settled, won`,
    ]);
  await link(page, 'Notifications 2 unread').waitFor();
  expect(await words(page)()).toContain(`Your best ${sent.stake} Stake ${received.stake}`);

  await button(page, 'Decline').click();
  await link(page, 'Notifications 1 unread').waitFor();
  await button(page, 'Mark all read').click();
  await link(page, 'Notifications').waitFor();
  await waitForSync(page);
  expect((await bob.find(received.id)).state).toBe('declined');
  expect((await ada.state()).notifications.map(({ read }) => read)).toEqual([true, true]);
});

test('a mistyped name is explained, in the form and in Sent, and can be put right', async () => {
  const [cy, dee] = await venue.friends('Cyrus', 'Deepa');
  const run = playRun();
  await cy.act({ type: 'run.record', run });
  const page = await venue.phoneOf(cy.name);
  const alert = words(page, '[role=alert]');
  await go(page, `/runs/${run.id}`);

  await sendChallenge(page, '<b>x</b>\u202E');
  await expect.poll(alert).toContain('3 to 20 letters');
  await sendChallenge(page, 'CYRUS');
  await expect.poll(alert).toContain('yourself');
  await sendChallenge(page, 'Depa');
  await expect.poll(alert).toMatch(/no player/i);
  expect(await page.getByLabel('Opponent').inputValue()).toBe('Depa');

  await page.reload();
  await link(page, 'See why').click();
  await heading(page, 'Your challenge to Depa was not sent').waitFor();
  await sendChallenge(page, ' deepa ');
  await expect.poll(itemNames(page)).toEqual([`To Deepa, stake ${run.score}, open`]);
  await page.getByRole('alert').waitFor({ state: 'detached' });
  expect((await dee.state()).challenges).toHaveLength(1);
});

test('the form searches names online, and suggests recent opponents offline', async () => {
  const [eve, finn] = await venue.friends('Evelyn', 'Finnegan', 'Fiona');
  const run = playRun();
  await eve.act({ type: 'run.record', run });
  await finn.send(eve.name);
  const page = await venue.phoneOf(eve.name, WITH_WORKER);
  const suggestions = () =>
    page.getByRole('group', { name: 'Suggestions' }).getByRole('button').allInnerTexts();
  await waitForWorker(page);
  await go(page, `/runs/${run.id}`);

  await page.getByLabel('Opponent').fill('fi');
  await expect.poll(suggestions).toEqual(['Finnegan', 'Fiona']);

  await page.context().setOffline(true);
  await page.reload();
  await expect.poll(suggestions).toEqual(['Finnegan']);
  await button(page, 'Finnegan').click();
  await button(page, 'Send challenge').click();
  await waitForSync(page, '1 waiting');
  await expect.poll(words(page)).toContain('It goes to Finnegan with the next sync');
});

test('a settled challenge shows both runs and the record, and a rematch is the same maze', async () => {
  const [gus, hal] = await venue.friends('Gus', 'Hal');
  const lost = await hal.send(gus.name);
  await gus.attempt(lost.id, 1);
  const won = await gus.send(hal.name, playRun({ rules: HUNTER }));
  await hal.attempt(won.id, 1);
  const page = await venue.phoneOf(gus.name);

  await go(page, '/profile');
  const points = won.stake - lost.stake;
  await page.getByRole('img', { name: `From 0 to ${points} over 2 challenges` }).waitFor();
  expect(await words(page)()).toContain(`Staked challenges Points ${points} Sent 1 Won 1`);

  await go(page, `/challenges/${won.id}`);
  await expect.poll(() => page.getByRole('img', { name: 'The replay' }).count()).toBe(2);
  expect(await words(page, 'rivalry-card dl')()).toMatch(
    new RegExp(`^Wins 1 Losses 1 Balance \\+?${points}$`),
  );

  await link(page, 'Rematch').click();
  const stake = await playAndGiveUp(page);
  await button(page, 'Send challenge').click();
  await expect
    .poll(async () => (await hal.state()).challenges)
    .toContainEqual(
      expect.objectContaining({ from: 'Gus', state: 'open', stake, rules: HUNTER, maze: won.maze }),
    );
});

test('blocking asks first and declines what is open, and Settings undoes it', async () => {
  const [ida, jo] = await venue.friends('Ida', 'Joss');
  const { id } = await jo.send(ida.name);
  const blocked = async () => (await ida.state()).profile.blocked;
  const page = await venue.phoneOf(ida.name);

  await go(page, `/challenges/${id}`);
  await button(page, 'Block Joss').click();
  await page.keyboard.press('Escape');
  await button(page, 'Block Joss').click();
  expect(await blocked()).toEqual([]);
  await button(page, 'Block').click();
  await expect.poll(blocked).toEqual(['Joss']);
  expect((await jo.find(id)).state).toBe('declined');

  await link(page, 'Settings').click();
  await button(page, 'Unblock Joss').click();
  await expect.poll(blocked).toEqual([]);
});

test('whatever a newer or hostile server sends stays text, and unknown rules cannot be accepted', async () => {
  const [kim, lee] = await venue.friends('Kim', 'Lee');
  const { stake } = await lee.send(kim.name);
  const page = await venue.phoneOf(kim.name);
  const name = '<img src=x onerror=alert(1)>';
  await page.route('**/api/v1/sync', async (route) => {
    const response = await route.fetch();
    const body = (await response.text())
      .replaceAll('"Lee"', `"${name}"`)
      .replaceAll('classic/1', 'classic/2');
    await route.fulfill({ response, body });
  });

  const second = await lee.send(kim.name);
  await link(page, 'Challenges').click();
  await expect
    .poll(itemNames(page))
    .toEqual([`From ${name}, stake ${second.stake}, open`, `From Lee, stake ${stake}, open`]);
  const item = page.getByRole('listitem').first();
  expect(await item.getByRole('button').count()).toBe(0);
  await go(page, '/notifications');
  await expect.poll(() => item.innerText()).toContain('Update to play');
  expect(await item.innerText()).toContain(name);
  expect(await item.locator('.row').getByRole('button').allInnerTexts()).toEqual(['Decline']);
  expect(await page.locator('img').count()).toBe(0);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a leaderboard leads to each replay, marks the player, and shows its last copy offline', async () => {
  const [max] = await venue.friends('Maxi');
  const run = playRun({ maxTicks: 7200 });
  await max.act({ type: 'run.record', run });
  const page = await venue.phoneOf(max.name, WITH_WORKER);
  const ownRow = link(page, `${formatNumber(run.score)}: watch the run of Maxi`);
  await waitForWorker(page);

  await link(page, 'Leagues').click();
  await link(page, 'Leaderboards').click();
  await link(page, 'Classic').click();
  expect(await ownRow.getAttribute('href')).toBe(`/runs/${run.id}`);
  expect(await link(page, '1 Maxi (you)').getAttribute('href')).toBe('/players/Maxi');

  await page.context().setOffline(true);
  await page.reload();
  await expect.poll(words(page)).toContain('Offline. This copy is from');
  expect(await ownRow.count()).toBe(1);
  await link(page, 'Daily').click();
  await expect.poll(words(page)).toContain('The server cannot be reached');
});

test('a second tap on Decline hits nothing that slides under it', async () => {
  const [hasty, first, second] = await venue.friends('Hasty', 'Earlier', 'Later');
  const kept = await first.send(hasty.name);
  await second.send(hasty.name);
  const page = await venue.phoneOf(hasty.name);
  await go(page, '/notifications');
  await button(page, 'Decline').nth(1).waitFor();
  // In the page, so that it looks in the very frame in which the list moves, however busy the machine.
  const reachable = page.evaluate(
    () =>
      new Promise((resolve) => {
        const list = document.querySelector('notifications-page')!;
        new MutationObserver(() => {
          if (!list.querySelector('[data-outcome=declined]')) return;
          const controls = [...list.querySelectorAll('a, button')];
          resolve(controls.filter((control) => getComputedStyle(control).pointerEvents !== 'none').length);
        }).observe(list, { subtree: true, childList: true });
      }),
  );

  await button(page, 'Decline').first().tap();
  expect(await reachable).toBe(0);
  await expect.poll(() => button(page, 'Decline').count()).toBe(1);
  await button(page, 'Decline').tap();
  await expect.poll(() => first.find(kept.id)).toMatchObject({ state: 'declined' });
});
