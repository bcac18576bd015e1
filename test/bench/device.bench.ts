// A phone that holds 10,000 runs beside one that holds 100, in Chromium against the real server.
import type { Browser, Page } from 'playwright-core';
import { MAX_SYNC_MUTATIONS } from '../../shared/protocol/limits.ts';
import { randomId } from '../../sw/store/random-id.ts';
import { registerAt } from '../support/remote-player.ts';
import { launchChromium, openPhone, signIn, waitForWorker } from '../support/browser.ts';
import { playRun } from '../support/runs.ts';
import { startServer } from '../support/server.ts';
import { type Benchmark, median } from './report.ts';

const RUN_COUNTS = [100, 10_000];
const SAMPLES = 15;

const newRun = () => ({ id: randomId(), type: 'run.record', run: playRun({ maxTicks: 240 }) }) as const;

interface Phone {
  page: Page;
  owner: string;
}

async function phoneWith(runCount: number, browser: Browser, url: string): Promise<Phone> {
  const username = `player${runCount}`;
  const account = await registerAt(url, username);
  for (let sent = 0; sent < runCount; sent += MAX_SYNC_MUTATIONS) {
    const { results } = await account.sync(Array.from({ length: MAX_SYNC_MUTATIONS }, newRun));
    if (results.filter(({ status }) => status === 'applied').length < MAX_SYNC_MUTATIONS) {
      throw new Error('The server did not take a whole batch.');
    }
  }
  const page = await openPhone(browser, url);
  await signIn(page, username);
  await waitForWorker(page);
  return { page, owner: account.id };
}

/** From the start of the navigation until the profile lists runs and the status reads "Synced". */
async function timeOpening({ page }: Phone) {
  await page.goto('/profile', { waitUntil: 'commit' });
  const openedAt = await page.waitForFunction(() => {
    const isSynced = document.querySelector('[aria-label=Sync]')?.textContent.includes('Synced');
    return isSynced && document.querySelector('run-list li') && performance.now();
  });
  return Number(await openedAt.jsonValue());
}

/** From handing a run to the worker until the server's answer is committed. */
async function timeSync({ page, owner }: Phone) {
  const messages = [{ type: 'save', owner, mutation: newRun() }, { type: 'sync' }];
  return page.evaluate(async (toSend) => {
    const start = performance.now();
    for (const message of toSend) {
      const { port1, port2 } = new MessageChannel();
      navigator.serviceWorker.controller!.postMessage(message, [port2]);
      const { data } = await new Promise<MessageEvent>((resolve) => (port1.onmessage = resolve));
      if (!data || data.retry) throw new Error(`The worker could not ${message.type}.`);
    }
    return performance.now() - start;
  }, messages);
}

const benchmark: Benchmark = async (report) => {
  const server = await startServer({ args: ['--no-rate-limit'] });
  const browser = await launchChromium();
  try {
    const phones: Phone[] = [];
    for (const runCount of RUN_COUNTS) phones.push(await phoneWith(runCount, browser, server.url));

    for (const [name, time] of Object.entries({
      'opens the profile': timeOpening,
      'saves and syncs a run': timeSync,
    })) {
      const samples = phones.map((): number[] => []);
      // By turns, so that both meet the same machine.
      for (let i = 0; i < SAMPLES; i++) {
        for (const [index, phone] of phones.entries()) samples[index].push(await time(phone));
      }
      const [few, many] = samples.map(median);
      report({
        name: `A device with 10,000 runs ${name}`,
        measured: `${many.toFixed(0)} ms, ${(many / few).toFixed(2)}×`,
        baseline: `${few.toFixed(0)} ms with 100`,
        target: { text: 'within 2×', met: many <= 2 * few },
      });
    }
  } finally {
    await browser.close();
    await server.stop();
  }
};

export default benchmark;
