// In Chromium against the real server: a phone that holds 10,000 runs beside one that holds 100, and one that
// holds 10,000 challenges beside one that holds 25. `device runs` or `device challenges` measures one of them.
import type { Browser, Page } from 'playwright-core';
import { MAX_SYNC_MUTATIONS } from '../../shared/protocol/limits.ts';
import { randomId } from '../../sw/store/random-id.ts';
import { registerAt, type RemotePlayer } from '../support/remote-player.ts';
import { launchChromium, openPhone, signIn, waitForWorker } from '../support/browser.ts';
import { pass, startProxy } from '../support/proxy.ts';
import { playRun } from '../support/runs.ts';
import { startServer } from '../support/server.ts';
import { type Benchmark, type Figure, median } from './report.ts';

const LONG_HISTORY = 10_000;
const FIRST_SYNC_PATIENCE_MS = 300_000;
const SAMPLES = 15;

const newRun = () => ({ id: randomId(), type: 'run.record', run: playRun({ maxTicks: 240 }) }) as const;

interface Phone {
  page: Page;
  owner: string;
  /** Who sends it new challenges. */
  sender: RemotePlayer;
  username: string;
}

type History = 'runs' | 'challenges';

function newChallenge(to: string) {
  const recording = newRun();
  return [
    recording,
    { type: 'challenge.send', challengeId: randomId(), runId: recording.run.id, to },
  ] as const;
}

async function openAs({ id, username }: RemotePlayer, sender: RemotePlayer, browser: Browser, url: string) {
  const page = await openPhone(browser, url);
  page.setDefaultTimeout(FIRST_SYNC_PATIENCE_MS);
  await signIn(page, username);
  await waitForWorker(page);
  return { page, owner: id, sender, username };
}

async function phoneWithRuns(count: number, browser: Browser, url: string): Promise<Phone> {
  const account = await registerAt(url);
  let cursor: string | null = null;
  for (let sent = 0; sent < count; sent += MAX_SYNC_MUTATIONS) {
    const reply = await account.sync(Array.from({ length: MAX_SYNC_MUTATIONS }, newRun), cursor);
    if (reply.results.filter(({ status }) => status === 'applied').length < MAX_SYNC_MUTATIONS) {
      throw new Error('The server did not take a whole batch.');
    }
    cursor = reply.cursor;
  }
  return openAs(account, account, browser, url);
}

/**
 * Half of the challenges are open and half settled, and each has an unread notification. They are copies of a
 * real one, which a proxy adds to the first reply: the server would rightly refuse such a flood.
 */
async function phoneWithChallenges(count: number, browser: Browser, url: string): Promise<Phone> {
  const [account, sender] = [await registerAt(url), await registerAt(url)];
  await sender.challenge(account);
  const first = await account.sync();
  const { challenges, notifications } = first.changes;
  for (let age = 1; age < count; age++) {
    const [id, createdAt] = [randomId(), new Date(Date.now() - age * 60_000).toISOString()];
    const ending = {
      state: 'settled',
      settledBy: 'forfeit',
      winner: sender.username,
      closedAt: createdAt,
    } as const;
    challenges.push({ ...challenges[0], id, attemptId: randomId(), createdAt, ...(age % 2 ? ending : {}) });
    notifications.push({ ...notifications[0], id: randomId(), challengeId: id, createdAt });
  }
  const proxy = await startProxy(url);
  proxy.use((exchange) => {
    const isFirst = exchange.path === '/api/v1/sync' && JSON.parse(String(exchange.body)).cursor === null;
    return isFirst ? exchange.response.end(JSON.stringify(first)) : pass(exchange);
  });
  const phone = await openAs(account, sender, browser, proxy.url);
  phone.page.context().on('close', () => proxy.close());
  await phone.page.getByRole('link', { name: /unread/ }).waitFor();
  return phone;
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
  const messages = [{ type: 'save/2', owner, mutation: newRun() }, { type: 'sync/2' }];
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

/** The page's own work, by Chromium's count, from a friend's sending until the challenge heads Notifications. */
async function timeNewChallenge({ page, sender, username }: Phone) {
  const [recording, sending] = newChallenge(username);
  const protocol = await page.context().newCDPSession(page);
  await protocol.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async () => {
    const { metrics } = await protocol.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
  };
  const before = await busyMs();
  await sender.sync([recording, sending]);
  await page.waitForFunction((id) => document.querySelector(`a[href$='${id}']`), sending.challengeId, {
    polling: 50,
  });
  const after = await busyMs();
  await protocol.detach();
  return after - before;
}

async function timeOpeningNotifications({ page }: Phone) {
  await page.goto('/notifications', { waitUntil: 'commit' });
  const openedAt = await page.waitForFunction(
    () => document.querySelector('li.challenge') && performance.now(),
  );
  return Number(await openedAt.jsonValue());
}

const COMPARISONS = {
  runs: {
    few: 100,
    phoneWith: phoneWithRuns,
    timings: { 'opens the profile': timeOpening, 'saves and syncs a run': timeSync },
  },
  challenges: {
    few: 25,
    phoneWith: phoneWithChallenges,
    timings: {
      'opens Notifications': timeOpeningNotifications,
      'works on a new challenge': timeNewChallenge,
    },
  },
};

async function compare(history: History, browser: Browser, url: string, report: (figure: Figure) => void) {
  const { few, phoneWith, timings } = COMPARISONS[history];
  const phones: Phone[] = [];
  for (const count of [few, LONG_HISTORY]) phones.push(await phoneWith(count, browser, url));

  for (const [name, time] of Object.entries(timings)) {
    const samples = phones.map((): number[] => []);
    // By turns, so that both meet the same machine.
    for (let i = 0; i < SAMPLES; i++) {
      for (const [index, phone] of phones.entries()) samples[index].push(await time(phone));
    }
    const [short, long] = samples.map(median);
    report({
      name: `A device with 10,000 ${history} ${name}`,
      measured: `${long.toFixed(0)} ms, ${(long / short).toFixed(2)}×`,
      baseline: `${short.toFixed(0)} ms with ${few}`,
      target: { text: 'within 2×', met: long <= 2 * short },
    });
  }
  for (const { page } of phones) await page.context().close();
}

const benchmark: Benchmark = async (report, args) => {
  const server = await startServer({ args: ['--no-rate-limit'] });
  const browser = await launchChromium();
  try {
    for (const history of ['runs', 'challenges'] as const) {
      if (args.length === 0 || args.includes(history)) await compare(history, browser, server.url, report);
    }
  } finally {
    await browser.close();
    await server.stop();
  }
};

export default benchmark;
