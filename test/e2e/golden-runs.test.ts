// The engine must give the same state in V8, SpiderMonkey and JavaScriptCore, or honest scores would be refused.
import { build, type Rolldown } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import golden from '../shared/maze-game/golden/runs.json' with { type: 'json' };
import { launchChromium } from '../support/browser.ts';
import { openFirefox, openWebKit } from '../support/other-browsers.ts';

const [{ output }] = (await build({
  logLevel: 'error',
  // Without `browser`, so that the expansion is in the one script.
  resolve: { conditions: [] },
  build: {
    write: false,
    lib: { entry: 'test/shared/maze-game/golden/digest.ts', formats: ['iife'], name: 'engine' },
  },
})) as Rolldown.RolldownOutput[];

async function openChromium() {
  const browser = await launchChromium();
  const page = await browser.newPage();
  return { evaluate: (expression: string) => page.evaluate(expression), close: () => browser.close() };
}

test.each([
  ['Chromium', openChromium],
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])('the golden runs end in their recorded states in %s', async (_, open) => {
  const window = await open();
  onTestFinished(window.close);
  const runs = JSON.stringify(golden.map(({ run }) => run));
  const digests = await window.evaluate(
    `(() => { ${output[0].code}; return ${runs}.map(engine.digestRun); })()`,
  );
  expect(digests).toEqual(golden.map(({ digest }) => digest));
});
