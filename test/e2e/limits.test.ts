import { expect, onTestFinished, test } from 'vitest';
import { databaseFile } from '../../server/backups/data-folder.ts';
import { DAILY_BYTES } from '../../server/sync/allowance.ts';
import { createTestApp } from '../support/app.ts';
import {
  launchChromium,
  openPhone,
  playAndGiveUp,
  sendChallenge,
  signIn,
  STILL,
  waitForSync,
} from '../support/browser.ts';
import { pileUp } from '../support/floods.ts';
import { registerAt } from '../support/remote-player.ts';
import { serveForTest } from '../support/serving.ts';
import { go } from '../support/venue.ts';

test("a full inbox and the day's allowance are explained, and nothing is lost to either", async () => {
  const [server, browser] = await Promise.all([serveForTest(), launchChromium()]);
  onTestFinished(() => browser.close());
  const [ann, bob, cat] = await Promise.all(
    ['Ann', 'Bob', 'Cat'].map((name) => registerAt(server.url, name)),
  );
  const { services, close } = await createTestApp({ location: databaseFile(server.data) });
  onTestFinished(close);
  const setSpent = (bytes: number) => services.database.db.updateTable('allowances').set({ bytes }).execute();
  await pileUp(services, ann, bob, 50);

  const page = await openPhone(browser, server.url, STILL);
  await signIn(page, 'Ann');
  await go(page, '/');
  await playAndGiveUp(page);
  await sendChallenge(page, 'Bob');
  await page.getByText('That player has 50 open challenges and duels from you.').first().waitFor();
  await go(page, '/challenges/sent');
  await page.getByLabel('Opponent', { exact: true }).waitFor();
  await sendChallenge(page, 'Cat');
  await expect.poll(async () => (await cat.state()).challenges).toHaveLength(1);

  await setSpent(DAILY_BYTES);
  await go(page, '/');
  await playAndGiveUp(page);
  const notice = page.getByText('will be sent after midnight UTC');
  await notice.waitFor();
  await waitForSync(page, '1 waiting');

  await setSpent(0);
  await page.reload();
  await waitForSync(page);
  expect([(await ann.state()).runs.length, await notice.count()]).toEqual([2, 0]);
});
