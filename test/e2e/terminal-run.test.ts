import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launchChromium, openPhone, readScore, STILL } from '../support/browser.ts';
import { startServer } from '../support/server.ts';
import { terminalFor } from '../support/terminal.ts';

test('a run played in the terminal verifies, and replays on the web to the same score', async (context) => {
  const terminal = await terminalFor(context);
  terminal.type('chompduel play pacman --save run.json && chompduel verify run.json');
  await terminal.see('Score');
  terminal.press('Up');
  await terminal.see(/Score +[2-9]0/);
  terminal.press('Escape');
  const [, score] = /Verified: Classic, score (\d+)/.exec(await terminal.see(/Verified.*\n/))!;

  const [browser, server] = await Promise.all([launchChromium(), startServer()]);
  context.onTestFinished(async () => {
    await Promise.all([browser.close(), server.stop()]);
  });
  const page = await openPhone(browser, server.url, STILL);
  await page.goto('/profile');
  await page.getByLabel('Open a run file').setInputFiles(join(terminal.home, 'run.json'));
  await page.getByRole('slider', { name: 'Position' }).press('End');
  await expect.poll(() => readScore(page)).toBe(Number(score));
});
