// How soon a first visit on a slow phone shows the maze, beside the control page and the first release.
// `npm run bench -- first-draw FOLDER` compares with the build in that folder instead.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { launchWholeChromium } from '../support/browser.ts';
import { startServer } from '../support/server.ts';
import { buildFirstRelease } from './first-release.ts';
import { type Benchmark, median } from './report.ts';
import { openSlowPhone, serveControl } from './slow-phone.ts';

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const VISITS = 9;
const MAX_RATIO = 2;

/** When the first task that fills a path on a canvas has finished, in ms from the start of navigation. */
const FIRST_DRAW_PROBE = `
  window.firstDraw = new Promise((resolve) => {
    const { fill } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fill = function (...args) {
      CanvasRenderingContext2D.prototype.fill = fill;
      queueMicrotask(() => resolve(performance.now()));
      fill.apply(this, args);
    };
  });`;

async function firstDrawMs(browser: Browser, url: string) {
  const { page, devtools } = await openSlowPhone(browser, FIRST_DRAW_PROBE);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  // Lets the new renderer finish starting, which is no part of either page's time.
  await sleep(500);
  await page.goto(url);
  const ms = await page.evaluate<number>('firstDraw');
  await page.close();
  return ms;
}

/** The visits take turns, so that a busy moment falls on every page alike. */
async function visitInTurn(browser: Browser, urls: string[]) {
  const times = urls.map((): number[] => []);
  for (let visit = 0; visit < VISITS; visit++)
    for (const [page, url] of urls.entries()) times[page].push(await firstDrawMs(browser, url));
  return times;
}

const benchmark: Benchmark = async (report, [build = buildFirstRelease()]) => {
  const servers = await Promise.all([serveControl(), startServer(), startServer({ build })]);
  const browser = await launchWholeChromium([]);
  try {
    const urls = servers.map(({ url }) => url);
    const [control, game, released] = await visitInTurn(browser, urls);
    const describe = (ms: number) => `${ms.toFixed(0)} ms, ${(ms / median(control)).toFixed(2)}×`;
    for (const [name, pick] of Object.entries({ median, worst: (times: number[]) => Math.max(...times) })) {
      report({
        name: `First draw, ${name} of ${VISITS} visits`,
        measured: describe(pick(game)),
        baseline: `control ${describe(pick(control))}; first release ${describe(pick(released))}`,
        target: {
          text: `${MAX_RATIO}× the control's median`,
          met: pick(game) <= MAX_RATIO * median(control),
        },
      });
    }
  } finally {
    await Promise.all([browser.close(), ...servers.map((server) => server.stop())]);
  }
};

export default benchmark;
