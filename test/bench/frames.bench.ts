// The game on a slow phone, beside a control page that draws five circles.
// `npm run bench -- frames realtime` plays the heap's ten minutes on the real clock.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { launchWholeChromium, PHONE, waitForWorker } from '../support/browser.ts';
import { startServer } from '../support/server.ts';
import {
  CONTROL_PAGE,
  FIRST_DRAW_PROBE,
  FRAME_PROBE,
  HURRIED_CLOCK,
  RESTLESS_PLAYER,
} from './frames-scripts.ts';
import { type Benchmark, median, percentile } from './report.ts';

const CPU_SLOWDOWN = 4;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const VISITS = 7;
const WARM_UP_MS = 5000;
const SAMPLE_MS = 20_000;
const FRAMES_PER_MINUTE = 3600;

type Report = Parameters<Benchmark>[0];

async function openPhone(browser: Browser, script: string, cpuSlowdown = CPU_SLOWDOWN) {
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 3 });
  await page.addInitScript(script);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
  return { page, devtools };
}

async function firstDrawMs(browser: Browser, url: string) {
  const { page, devtools } = await openPhone(browser, FIRST_DRAW_PROBE);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  // Lets the new renderer finish starting, which is no part of either page's time.
  await sleep(500);
  await page.goto(url);
  const ms = await page.evaluate<number>('firstDraw');
  await page.close();
  return ms;
}

async function reportFirstDraw(report: Report, browser: Browser, gameUrl: string, controlUrl: string) {
  const [game, control]: number[][] = [[], []];
  for (let visit = 0; visit < VISITS; visit++) {
    control.push(await firstDrawMs(browser, controlUrl));
    game.push(await firstDrawMs(browser, gameUrl));
  }
  const ratio = median(game) / median(control);
  report({
    name: 'First draw at 1.6 Mbit/s and 150 ms',
    measured: `${median(game).toFixed(0)} ms, ${ratio.toFixed(2)}×`,
    baseline: `${median(control).toFixed(0)} ms`,
    target: { text: '2.5×', met: ratio <= 2.5 },
  });
}

async function sampleFrames(browser: Browser, url: string, isGame: boolean) {
  const { page } = await openPhone(browser, FRAME_PROBE);
  await page.goto(url);
  if (isGame) await waitForWorker(page).then(() => page.evaluate(RESTLESS_PLAYER));
  await sleep(WARM_UP_MS);
  await page.evaluate('takeFrames()');
  await sleep(SAMPLE_MS);
  const { scriptMs, elapsedMs } = await page.evaluate<{ scriptMs: number[]; elapsedMs: number }>(
    'takeFrames()',
  );
  await page.close();
  return {
    median: median(scriptMs),
    worst: percentile(scriptMs, 0.99),
    rate: (1000 * scriptMs.length) / elapsedMs,
  };
}

async function reportFrames(report: Report, browser: Browser, gameUrl: string, controlUrl: string) {
  const control = await sampleFrames(browser, controlUrl, false);
  const game = await sampleFrames(browser, gameUrl, true);
  const compare = (name: string, key: keyof typeof game, unit: string, text: string, met: boolean) =>
    report({
      name,
      measured: `${game[key].toFixed(1)} ${unit}`,
      baseline: `${control[key].toFixed(1)} ${unit}`,
      target: { text, met },
    });
  compare('Script per frame, median', 'median', 'ms', '0.8 ms', game.median <= 0.8);
  compare('Script per frame, 99th percentile', 'worst', 'ms', 'within 2 ms', game.worst <= control.worst + 2);
  compare('Frame rate', 'rate', 'a second', '90%', game.rate >= 0.9 * control.rate);
}

async function reportHeap(report: Report, browser: Browser, url: string, isRealTime: boolean) {
  const { page, devtools } = await openPhone(browser, isRealTime ? '' : HURRIED_CLOCK, 1);
  await page.goto(url);
  await waitForWorker(page);
  await page.evaluate(RESTLESS_PLAYER);
  const kilobytesAt = async (minute: number) => {
    while ((await page.evaluate<number>('framesPlayed')) < minute * FRAMES_PER_MINUTE) await sleep(200);
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1000;
  };
  // Until then the compiler is still adding code to the heap.
  const before = await kilobytesAt(15);
  const after = await kilobytesAt(25);
  report({
    name: 'Heap after ten more minutes of play',
    measured: `${after.toFixed(0)} KB`,
    baseline: `${before.toFixed(0)} KB`,
    target: { text: 'no growth beyond 5% of noise', met: after <= before * 1.05 },
  });
}

const benchmark: Benchmark = async (report, args) => {
  const control = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(CONTROL_PAGE),
  );
  await once(control.listen(0, '127.0.0.1'), 'listening');
  const controlUrl = `http://127.0.0.1:${(control.address() as AddressInfo).port}`;
  const [server, browser] = await Promise.all([startServer(), launchWholeChromium([])]);
  try {
    await reportFirstDraw(report, browser, server.url, controlUrl);
    await reportFrames(report, browser, server.url, controlUrl);
    await reportHeap(report, browser, server.url, args.includes('realtime'));
  } finally {
    control.close();
    await Promise.all([browser.close(), server.stop()]);
  }
};

export default benchmark;
