// The game on a slow phone, beside a control page that draws five circles.
// `npm run bench -- frames realtime` plays the heap's ten minutes on the real clock.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { launchWholeChromium, waitForWorker } from '../support/browser.ts';
import { startServer } from '../support/server.ts';
import { FRAME_PROBE, HURRIED_CLOCK, RESTLESS_PLAYER } from './frames-scripts.ts';
import { type Benchmark, median, percentile } from './report.ts';
import { openSlowPhone, serveControl } from './slow-phone.ts';

const WARM_UP_MS = 5000;
const SAMPLE_MS = 20_000;
const FRAMES_PER_MINUTE = 3600;

type Report = Parameters<Benchmark>[0];

async function sampleFrames(browser: Browser, url: string, isGame: boolean) {
  const { page } = await openSlowPhone(browser, FRAME_PROBE);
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
  const { page, devtools } = await openSlowPhone(browser, isRealTime ? '' : HURRIED_CLOCK, 1);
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
  const control = await serveControl();
  const [server, browser] = await Promise.all([startServer(), launchWholeChromium([])]);
  try {
    await reportFrames(report, browser, server.url, control.url);
    await reportHeap(report, browser, server.url, args.includes('realtime'));
  } finally {
    control.stop();
    await Promise.all([browser.close(), server.stop()]);
  }
};

export default benchmark;
