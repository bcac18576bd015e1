// What a first visit downloads, counted on the socket: bodies as compressed, and every header.
// `npm run bench -- size files` lists each response too.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { launchChromium, PASSWORD, PHONE, waitForWorker } from '../support/browser.ts';
import { LANGUAGES, reading } from '../support/languages.ts';
import { startServer } from '../support/server.ts';
import { waitFor } from '../support/wait-for.ts';
import type { Benchmark, Figure } from './report.ts';

const FIRST_SCREEN_BYTES = 35_000;
const FIRST_VISIT_BYTES = 150_000;
const QUIET_MS = 3000;

/** A relay to the server that notes the bytes of each response. */
async function startMeter(serverPort: number) {
  const responses: { path: string; bytes: number }[] = [];
  const relay = createServer((browser) => {
    const server = connect(serverPort, '127.0.0.1');
    let response: (typeof responses)[number];
    browser.on('data', (request) =>
      responses.push((response = { path: String(request).split(' ')[1], bytes: 0 })),
    );
    server.on('data', (chunk) => (response.bytes += chunk.length));
    browser.on('error', () => server.destroy()).pipe(server);
    server.on('error', () => browser.destroy()).pipe(browser);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  return { relay, responses, url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}` };
}

async function measure(
  browser: Browser,
  serverPort: number,
  locale: string,
  visit: (page: Page, context: BrowserContext) => Promise<void>,
) {
  const { relay, responses, url } = await startMeter(serverPort);
  const context = await browser.newContext({ ...PHONE, baseURL: url, locale });
  const elsewhere: string[] = [];
  context.on('request', (request) => {
    if (/^https?:/.test(request.url()) && !request.url().startsWith(url)) elsewhere.push(request.url());
  });
  await visit(await context.newPage(), context);
  await context.close();
  relay.close();
  return { responses, elsewhere, bytes: responses.reduce((sum, { bytes }) => sum + bytes, 0) };
}

/** Lets through nothing but the document, and shows that this is enough to play and score. */
async function playWithFirstScreenAlone(page: Page, context: BrowserContext, language: string) {
  await context.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    return pathname === '/' ? route.continue() : route.abort();
  });
  await page.goto('/');
  const { press, field } = reading(page, language);
  await press('PLAY.play');
  await waitFor('a score', async () => (await field('SCOREBOARD.score').textContent()) !== '0');
}

async function visitUntilPrecached(page: Page) {
  await page.goto('/');
  await waitForWorker(page);
  await sleep(QUIET_MS);
}

async function visitAndRegister(page: Page) {
  await visitUntilPrecached(page);
  await page.goto('/register');
  await page.locator('[name=username]').fill('Ada');
  await page.locator('[name=password]').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.waitForURL(({ pathname }) => pathname !== '/register');
  await sleep(QUIET_MS);
}

function figure(
  name: string,
  { bytes, responses }: Awaited<ReturnType<typeof measure>>,
  limit: number,
): Figure {
  return {
    name,
    measured: `${(bytes / 1000).toFixed(1)} KB in ${responses.length} responses`,
    target: { text: `at most ${limit / 1000} KB`, met: bytes <= limit },
  };
}

const benchmark: Benchmark = async (report, args) => {
  const server = await startServer();
  const browser = await launchChromium();
  try {
    const visits: (Awaited<ReturnType<typeof measure>> & { language: string })[] = [];
    for (const language of LANGUAGES) {
      const screen = await measure(browser, server.port, language, (page, context) =>
        playWithFirstScreenAlone(page, context, language),
      );
      report(figure(`first playable screen, ${language}`, screen, FIRST_SCREEN_BYTES));
      visits.push({ language, ...(await measure(browser, server.port, language, visitUntilPrecached)) });
    }
    const [guest] = visits.toSorted((a, b) => b.bytes - a.bytes);
    const { language } = guest;
    const registered = await measure(browser, server.port, language, visitAndRegister);
    report(
      figure(
        `whole first visit of a guest, precache included, heaviest in ${language}`,
        guest,
        FIRST_VISIT_BYTES,
      ),
    );
    report(figure('the same, and then registering', registered, FIRST_VISIT_BYTES));
    const elsewhere = [...visits, registered].flatMap((visit) => visit.elsewhere);
    report({
      name: 'requests to another host',
      measured: String(elsewhere.length),
      target: { text: 'none', met: elsewhere.length === 0 },
    });
    if (args.includes('files')) {
      for (const { path, bytes } of registered.responses) report({ name: path, measured: `${bytes} B` });
    }
  } finally {
    await browser.close();
    await server.stop();
  }
};

export default benchmark;
