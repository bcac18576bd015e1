import { build, type Rolldown } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../../../support/browser.ts';
import { idOf } from '../../../support/positions.ts';
import { playRun } from '../../../support/runs.ts';
import type * as renderers from './render.ts';

/** Full scale is 1. */
const AUDIBLE = 0.005;
const HEADROOM = 0.9;

const [{ output }] = (await build({
  logLevel: 'error',
  // Without `browser`, so that the expansion is in the one script.
  resolve: { conditions: [] },
  build: {
    write: false,
    lib: { entry: 'test/client/web/sound/render.ts', formats: ['iife'], name: 'sound' },
  },
})) as Rolldown.RolldownOutput[];
const browser = await launchChromium();
afterAll(() => browser.close());
const page = await browser.newPage();
await page.addScriptTag({ content: output[0].code });

type Renderers = typeof renderers;
const call = <Name extends keyof Renderers>(name: Name, ...args: Parameters<Renderers[Name]>) =>
  page.evaluate(`sound.${name}(...${JSON.stringify(args)})`) as ReturnType<Renderers[Name]>;

test('every effect and layer but the floor is audible above 300 Hz, and ends in silence', async () => {
  const { floor, ...sounds } = await call('renderEach');
  // The measure can tell: a tone at 300 Hz keeps half of its energy.
  expect(floor.share).toBeLessThan(0.2);
  const faulty = Object.entries(sounds).filter(
    ([, { share, loudness }]) => !(share > 0.6 && loudness[0] > AUDIBLE && loudness.at(-1)! < 1e-6),
  );
  expect(faulty).toEqual([]);
});

test('nothing clips, even with everything at once', async () => {
  const { peak } = await call('renderPileUp');
  expect(peak).toBeGreaterThan(0.3);
  expect(peak).toBeLessThan(HEADROOM);
});

test.each([
  ['the music of Classic', { maxTicks: 40 * 60 }, false],
  ['the end of Rush, with effects', { rules: 'rush/1', maxTicks: Infinity }, true],
])(
  '%s: no second of a real game is silent or clips, and the sound ends with it',
  async (_, start, hasEffects) => {
    const run = playRun({ id: idOf(3), ...start });
    const { peak, share, loudness, isPlaying } = await call('renderRun', run, 40, hasEffects);
    const inPlay = loudness.filter((_, second) => isPlaying[second]);
    expect(inPlay.length).toBeGreaterThan(20);
    expect(Math.min(...inPlay)).toBeGreaterThan(AUDIBLE);
    expect(loudness.at(-1)).toBeLessThan(1e-6);
    expect(peak).toBeLessThan(HEADROOM);
    expect(share).toBeGreaterThan(0.6);
  },
);
