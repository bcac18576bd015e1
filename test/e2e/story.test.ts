// The product's main job, on two phones against the real server: play and challenge offline, sync,
// accept and play offline, sync, settle. It is told three times, with three kinds of outage.
import type { BrowserContext, Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { verifyRun } from '../../shared/maze-game/verify.ts';
import { signInAt } from '../support/remote-player.ts';
import {
  button,
  launchChromium,
  launchWholeChromium,
  openPhone,
  playAndGiveUp,
  register,
  relaunch,
  scoreAndGiveUp,
  sendChallenge,
  STILL,
  waitForSync,
  waitForWorker,
} from '../support/browser.ts';
import { type Exchange, pass } from '../support/proxy.ts';
import type { TestServer } from '../support/server.ts';
import { startProxiedServer } from '../support/stage.ts';

interface Outage {
  /** Only the whole browser has Background Sync. */
  launch?: typeof launchChromium;
  /** The address that the phones use. */
  url: string;
  begin(phone: BrowserContext): unknown;
  /** Called with the app closed. */
  end(phone: BrowserContext): unknown;
}

test('with the network cut, Background Sync delivers while the app is closed', async () => {
  const { server } = await startProxiedServer();
  await expectStory(server, {
    launch: launchWholeChromium,
    url: server.url,
    begin: (phone) => phone.setOffline(true),
    async end(phone) {
      const ada = await signInAt(server.url, 'Ada');
      const readChallenges = async () => (await ada.state()).challenges;
      const before = await readChallenges();
      await phone.setOffline(false);
      await expect.poll(readChallenges).not.toEqual(before);
    },
  });
});

test('with the server stopped', async () => {
  const { server } = await startProxiedServer();
  await expectStory(server, { url: server.url, begin: () => server.stop(), end: () => server.restart() });
});

test('with the replies to its syncs lost', async () => {
  const { server, proxy } = await startProxiedServer();
  async function loseReplies(exchange: Exchange) {
    if (exchange.path !== '/api/v1/sync') return pass(exchange);
    await exchange.forward();
    return exchange.response.destroy();
  }
  await expectStory(server, {
    url: proxy.url,
    begin: () => proxy.use(loseReplies),
    end: () => proxy.use(pass),
  });

  const records = proxy.forwarded.filter(({ type }) => type === 'run.record').map(({ id }) => id);
  expect(records.length).toBeGreaterThan(new Set(records).size);
});

async function expectStory(server: TestServer, { launch = launchChromium, ...outage }: Outage) {
  const browser = await launch();
  onTestFinished(() => browser.close());
  let [ada, bob] = await Promise.all([
    openPhone(browser, outage.url, STILL),
    openPhone(browser, outage.url, STILL),
  ]);

  // Ada plays at once, as a guest, and then registers.
  const [guestScore] = await Promise.all([playAndGiveUp(ada), register(bob, 'Bob')]);
  await register(ada, 'Ada');
  await Promise.all([waitForWorker(ada), waitForWorker(bob)]);

  // Offline, she launches the app, plays, challenges Bob and closes it.
  await outage.begin(ada.context());
  ada = await relaunch(ada);
  const stake = await playAndGiveUp(ada);
  await sendChallenge(ada, 'bob');
  await waitForSync(ada, '2 waiting');
  await ada.close();

  await outage.end(ada.context());
  ada = await relaunch(ada, '/challenges/sent');
  await waitForSync(ada);

  // Bob sees it, goes offline, accepts it there and plays.
  bob = await relaunch(bob, '/notifications');
  await itemNaming(bob, 'Ada', stake).waitFor();
  await outage.begin(bob.context());
  await bob.reload();
  await button(bob, 'Accept').click();
  const attemptScore = await scoreAndGiveUp(bob);
  await waitForSync(bob, 'waiting');
  await bob.close();

  await outage.end(bob.context());
  bob = await relaunch(bob, '/challenges/received');
  await waitForSync(bob);

  // Everything arrived once, and the runs that the browser recorded replay here in Node.
  const adas = await (await signInAt(server.url, 'Ada')).state();
  const bobs = await (await signInAt(server.url, 'Bob')).state();
  expect(adas.runs.map(({ score }) => score)).toEqual([guestScore, stake]);
  expect(bobs.runs.map(({ score }) => score)).toEqual([attemptScore]);
  for (const run of [...adas.runs, ...bobs.runs]) expect(verifyRun(run)).toMatchObject({ ok: true });

  const hasBobWon = attemptScore >= stake;
  const bobsPoints = hasBobWon ? stake : -stake;
  expect(adas.challenges).toMatchObject([
    { state: 'settled', stake, attemptScore, winner: hasBobWon ? 'Bob' : 'Ada' },
  ]);
  expect([adas.profile.points, bobs.profile.points]).toEqual([-bobsPoints, bobsPoints]);

  await Promise.all([expectResult(ada, 'Bob', -bobsPoints), expectResult(bob, 'Ada', bobsPoints)]);
}

const itemNaming = (page: Page, opponent: string, stake: number) =>
  page
    .getByRole('listitem')
    .filter({ hasText: opponent })
    .filter({ hasText: String(stake) });

/** In the list that the page has open, and then on the profile. */
async function expectResult(page: Page, opponent: string, points: number) {
  const item = itemNaming(page, opponent, Math.abs(points));
  await item.filter({ hasText: points > 0 ? /won/i : /lost/i }).waitFor();
  expect(await item.count()).toBe(1);

  await page.goto('/profile');
  const signed = new RegExp(points > 0 ? `(?<![-−\\d])${points}(?!\\d)` : `[-−]${-points}(?!\\d)`);
  await expect.poll(() => page.getByRole('main').innerText()).toMatch(signed);
}
