import { expect, test } from 'vitest';
import { button } from '../support/browser.ts';
import { playRun } from '../support/runs.ts';
import { go, heading, link, useVenue, words } from '../support/venue.ts';

const venue = useVenue();

const FAILURE = { code: 'internal_error', message: 'The server could not do that. Try again later.' };

test('a board that is left open renews itself, or gives its age and the true reason', async () => {
  const [riser] = await venue.friends('Riser');
  const page = await venue.phone();
  const pass = async (time: string) => (await page.clock.fastForward(time), words(page)());
  await page.clock.install();
  await go(page, '/leaderboards?board=Classic.');
  await heading(page, 'The top spot is free').waitFor();

  await riser.act({ type: 'run.record', run: playRun() });
  await page.clock.fastForward('00:31');
  await expect.poll(words(page, '.podium')).toBe('Riser 1');

  await page.route('**/api/*/leaderboards/*', (route) =>
    route.fulfill({ status: 500, json: { error: FAILURE } }),
  );
  await expect.poll(() => pass('05:00')).toContain(FAILURE.message);
  expect(await words(page)()).toMatch(/This copy is from \d+ minutes ago\. Riser/);
  expect(await words(page)()).not.toContain('Offline');

  await link(page, 'Rating').click();
  await button(page, 'Try again').waitFor();
  await page.unrouteAll();
  await button(page, 'Try again').dispatchEvent('click');
  await expect.poll(words(page)).toContain('Updated just now. The top spot is free');
});

test("the Daily's board is dated, says when it turns by the player's clock, and turns while open", async () => {
  const page = await venue.phone({ timezoneId: 'America/Los_Angeles' });
  await page.clock.install({ time: '2026-03-02T15:00-08:00' });
  await go(page, '/leaderboards?board=daily');
  await expect.poll(words(page)).toContain('Monday, March 2 A new maze comes at 4:00 PM your time');
  await heading(page, 'The top spot is free').waitFor();

  await page.clock.fastForward('01:01:00');
  await heading(page, 'Tuesday, March 3').waitFor();
  await link(page, 'See yesterday').click();
  await heading(page, 'Monday, March 2').waitFor();
  await link(page, 'See today').waitFor();
});
