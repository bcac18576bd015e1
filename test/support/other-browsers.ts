// Firefox and WebKit, from Debian. Playwright drives only its own builds of them, so each has its own
// driver, behind the little that all drivers share.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import puppeteer, { type LaunchOptions } from 'puppeteer-core';
import { findProgram, needProgram } from './programs.ts';
import { waitFor } from './wait-for.ts';

/** One window of a browser, by default with a fresh profile. */
export interface BrowserWindow {
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<void>;
}

export async function openFirefox(options: LaunchOptions = {}): Promise<BrowserWindow> {
  const executablePath = findProgram('firefox-esr', 'firefox') ?? needProgram('firefox-esr');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    timeout: 100_000,
    ...options,
  });
  const [page] = await browser.pages();
  page.setDefaultTimeout(100_000);
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so it runs on a virtual screen. */
export async function openWebKit(): Promise<BrowserWindow> {
  needProgram('xauth');
  const port = await freePort();
  const driver = spawn(
    needProgram('xvfb-run', 'xvfb'),
    ['--auto-servernum', needProgram('WebKitWebDriver', 'webkit2gtk-driver'), `--port=${port}`],
    { detached: true, stdio: 'ignore' },
  );
  const stopDriver = () => void process.kill(-driver.pid!);

  async function command(method: string, path: string, json?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(json) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  }

  try {
    await waitFor('the WebKit driver', () => command('GET', '/status').catch(() => false));
    const { sessionId } = await command('POST', '/session', { capabilities: {} });
    const session = `/session/${sessionId}`;
    return {
      goto: (url) => command('POST', `${session}/url`, { url }),
      evaluate: (expression) =>
        command('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      close: () => command('DELETE', session).finally(stopDriver),
    };
  } catch (error) {
    stopDriver();
    throw error;
  }
}

/** The driver cannot be asked for port 0: it would not say which it got. */
async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
