// The set that the offline tests share: a server, a proxy before it, and a player on a phone behind the proxy.
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { signInAt } from './remote-player.ts';
import { openPhone, register, STILL, waitForWorker } from './browser.ts';
import { startProxy } from './proxy.ts';
import { startServer } from './server.ts';

/** It stops when the test ends. */
export async function startProxiedServer(args: string[] = []) {
  const server = await startServer({ args });
  const proxy = await startProxy(server.url);
  onTestFinished(async () => {
    proxy.close();
    await server.stop();
  });
  return { server, proxy };
}

/** Ada, registered and synced, with the app installed unless workers are blocked. */
export async function setStage(browser: Browser, options: BrowserContextOptions = {}) {
  const { server, proxy } = await startProxiedServer();
  const page = await openPhone(browser, proxy.url, { ...STILL, ...options });
  onTestFinished(() => page.context().close());
  await register(page, 'Ada');
  if (options.serviceWorkers !== 'block') await waitForWorker(page);
  const ada = await signInAt(server.url, 'Ada');
  const scoresOnServer = async () => (await ada.state()).runs.map(({ score }) => score);
  return { server, proxy, page, ada, scoresOnServer };
}
