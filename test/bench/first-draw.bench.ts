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

/** When the frame that shows the Play button begins. The control has none. */
const PLAY_PROBE = `
  window.playShown = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('start-screen .primary')) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now()));
    }).observe(document, { childList: true, subtree: true });
  });`;

async function visit(browser: Browser, url: string) {
  const { page, devtools } = await openSlowPhone(browser, FIRST_DRAW_PROBE + PLAY_PROBE);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  // Lets the new renderer finish starting, which is no part of either page's time.
  await sleep(500);
  await page.goto(url);
  const drawMs = await page.evaluate<number>('firstDraw');
  const playMs = await page.evaluate<number>(`document.querySelector('app-shell') ? playShown : 0`);
  await page.close();
  return { drawMs, playMs };
}

/** The visits take turns, so that a busy moment falls on every page alike. */
async function visitInTurn(browser: Browser, urls: string[]) {
  const visits = urls.map((): Awaited<ReturnType<typeof visit>>[] => []);
  for (let round = 0; round < VISITS; round++)
    for (const [page, url] of urls.entries()) visits[page].push(await visit(browser, url));
  return visits;
}

const benchmark: Benchmark = async (report, [build = buildFirstRelease()]) => {
  const servers = await Promise.all([serveControl(), startServer(), startServer({ build })]);
  const browser = await launchWholeChromium([]);
  try {
    const urls = servers.map(({ url }) => url);
    const visits = await visitInTurn(browser, urls);
    const [control, game, released] = visits.map((each) => each.map(({ drawMs }) => drawMs));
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
    const [, play, releasedPlay] = visits.map((each) => median(each.map(({ playMs }) => playMs)));
    report({
      name: 'Play button, median',
      measured: describe(play),
      baseline: `first release ${describe(releasedPlay)}`,
    });
  } finally {
    await Promise.all([browser.close(), ...servers.map((server) => server.stop())]);
  }
};

export default benchmark;
