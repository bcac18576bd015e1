// The game on a slow phone, beside a control page that draws five circles.
// `npm run bench -- frames realtime` plays the heap's ten minutes on the real clock.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { launchWholeChromium, waitForWorker } from '../support/browser.ts';
import { startServer } from '../support/server.ts';
import { buildFirstRelease } from './first-release.ts';
import { openGame, openTimed, summarise, type Turn } from './frames-sample.ts';
import { HURRIED_CLOCK, RESTLESS_PLAYER } from './frames-scripts.ts';
import type { Benchmark, Figure } from './report.ts';
import { openSlowPhone, serveControl } from './slow-phone.ts';

const WARM_UP_SECONDS = 4;
const SAMPLED_SECONDS = 20;
const PROFILED_SECONDS = 2;
const SPARE_SECONDS = 3;
const FRAMES_PER_MINUTE = 3600;

type Report = Parameters<Benchmark>[0];

type Timed = Awaited<ReturnType<typeof openTimed>>;
type Figures = ReturnType<typeof summarise> & { allScript: number };

/** The pages take turns of a second, so that all meet the same moods of the machine. */
async function timeInTurns(pages: Timed[]): Promise<Figures[]> {
  const turns = pages.map((): Turn[] => []);
  for (const { takeTurn } of pages) await takeTurn(1000 * WARM_UP_SECONDS);
  for (let second = 0; second < SAMPLED_SECONDS; second++) {
    for (const [index, { takeTurn }] of pages.entries()) turns[index].push(await takeTurn(1000));
  }
  const figures = [];
  for (const [index, { profileTurn }] of pages.entries()) {
    figures.push({ ...summarise(turns[index]), allScript: await profileTurn(1000 * PROFILED_SECONDS) });
  }
  await Promise.all(pages.map(({ page }) => page.close()));
  return figures;
}

function reportGame(report: Report, title: string, game: Figures, control: Figures, hasTargets = true) {
  const compare = (name: string, key: keyof Figures, unit: string, target?: Figure['target']) =>
    report({
      name: `${title}: ${name}`,
      measured: `${game[key].toFixed(1)} ${unit}`,
      baseline: `${control[key].toFixed(1)} ${unit}`,
      target: hasTargets ? target : undefined,
    });
  // The page's clock counts in tenths of a millisecond.
  const within = (key: keyof Figures, ms: number) => ({
    text: `within ${ms} ms`,
    met: Math.round(10 * (game[key] - control[key])) <= 10 * ms,
  });
  compare('script per frame, median', 'median', 'ms', within('median', 0.6));
  compare('script per frame, 99th percentile', 'worst', 'ms', within('worst', 2));
  compare('frame rate', 'rate', 'a second', { text: '90%', met: game.rate >= 0.9 * control.rate });
  compare('all script, between frames too, mean per frame', 'allScript', 'ms');
  compare("all of the main thread's work, mean per frame", 'allWork', 'ms');
}

async function reportFrames(
  report: Report,
  browser: Browser,
  urls: Record<'control' | 'game' | 'first', string>,
) {
  const seconds = WARM_UP_SECONDS + SAMPLED_SECONDS + PROFILED_SECONDS + SPARE_SECONDS;
  const pages = [
    await openTimed(browser, urls.control),
    await openGame(browser, urls.game, 'classic', seconds),
    await openGame(browser, urls.game, 'rush', seconds),
    await openGame(browser, urls.first, 'classic', seconds),
  ];
  const [control, classic, rush, first] = await timeInTurns(pages);
  reportGame(report, 'Classic', classic, control);
  reportGame(report, 'Rush against Gator', rush, control);
  reportGame(report, 'Classic in 1.0.0', first, control, false);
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
  const build = buildFirstRelease();
  const [control, server, first, browser] = await Promise.all([
    serveControl(),
    startServer(),
    startServer({ build }),
    launchWholeChromium([]),
  ]);
  try {
    await reportFrames(report, browser, { control: control.url, game: server.url, first: first.url });
    await reportHeap(report, browser, server.url, args.includes('realtime'));
  } finally {
    control.stop();
    await Promise.all([browser.close(), server.stop(), first.stop()]);
  }
};

export default benchmark;
