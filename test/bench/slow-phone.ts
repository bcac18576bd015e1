// The phone on which pages are timed, and the control page that they are timed beside.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser } from 'playwright-core';
import { PHONE } from '../support/browser.ts';
import { CONTROL_PAGE } from './frames-scripts.ts';

export const CPU_SLOWDOWN = 4;

/** A fresh profile, in whose pages `script` runs first. */
export async function openSlowPhone(browser: Browser, script: string, cpuSlowdown = CPU_SLOWDOWN) {
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 3 });
  await page.addInitScript(script);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
  return { page, devtools };
}

export async function serveControl() {
  const server = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(CONTROL_PAGE),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop: () => server.close() };
}
