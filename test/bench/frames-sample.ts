// A page on the slow phone whose frames are timed: the control, or a game that is played well throughout.
import assert from 'node:assert/strict';
import type { Browser } from 'playwright-core';
import { createGame } from '../../shared/maze-game/game.ts';
import { newTerms } from '../../shared/maze-game/play-modes.ts';
import { TICKS_PER_SECOND } from '../../shared/maze-game/state.ts';
import { step } from '../../shared/maze-game/step.ts';
import { createLookahead } from '../../shared/pilots/lookahead.ts';
import { button, waitForWorker } from '../support/browser.ts';
import { FIXED_CHANCE, FIXED_ID, FRAME_PROBE, practisedPlayer, SOUND_PROBE } from './frames-scripts.ts';
import { median, percentile, sum } from './report.ts';
import { CPU_SLOWDOWN, openSlowPhone } from './slow-phone.ts';

const NO_SCRIPT = new Set(['(root)', '(program)', '(idle)']);

/** The frames of one turn, and all that the main thread did in it, within them or not. */
export interface Turn {
  scriptMs: number[];
  /** From the first frame to the last. */
  elapsedMs: number;
  busyMs: number;
}

export async function openTimed(browser: Browser, url: string) {
  const { page, devtools } = await openSlowPhone(browser, FRAME_PROBE + SOUND_PROBE + FIXED_CHANCE, 1);
  await devtools.send('Performance.enable');
  await page.goto(url);
  const slowDown = (rate: number) => devtools.send('Emulation.setCPUThrottlingRate', { rate });
  const readBusyMs = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
  };

  /** Slowing a page takes a core, so it is slowed only for its turn. */
  async function takeTurn(ms: number): Promise<Turn> {
    await slowDown(CPU_SLOWDOWN);
    const before = await readBusyMs();
    const frames = await page.evaluate<Omit<Turn, 'busyMs'>>(`runFrames(${ms})`);
    const busyMs = (await readBusyMs()) - before;
    await slowDown(1);
    return { ...frames, busyMs };
  }

  /** The mean of all script to a frame, wherever it runs. The profiler that finds it would spoil the other figures. */
  async function profileTurn(ms: number): Promise<number> {
    await devtools.send('Profiler.enable');
    await devtools.send('Profiler.start');
    const { scriptMs } = await takeTurn(ms);
    const { nodes, samples = [], timeDeltas = [] } = (await devtools.send('Profiler.stop')).profile;
    const noScript = nodes
      .filter(({ callFrame }) => NO_SCRIPT.has(callFrame.functionName))
      .map(({ id }) => id);
    const micros = sum(timeDeltas.filter((_, sample) => !noScript.includes(samples[sample])));
    return micros / 1000 / scriptMs.length;
  }
  return { page, takeTurn, profileTurn };
}

/** Lookahead's input on each tick of the game that the page will deal, and the score after so many ticks. */
function rehearse(mode: 'classic' | 'rush', seconds: number) {
  const terms = newTerms(mode, { seed: FIXED_ID, date: '', cols: 0, rows: 0 });
  const game = createGame({ id: FIXED_ID, ...terms });
  const pilot = createLookahead();
  const inputs = [];
  const scores = [0];
  while (game.tick < seconds * TICKS_PER_SECOND) {
    const input = pilot.steer(game);
    step(game, input);
    inputs.push(input);
    scores.push(game.score);
  }
  return { inputs, scores };
}

/** Classic alone, or Rush as a race against Gator. A turn fails unless the game is on, as rehearsed, with sound. */
export async function openGame(browser: Browser, url: string, mode: 'classic' | 'rush', seconds: number) {
  const isRace = mode === 'rush';
  const { inputs, scores } = rehearse(mode, seconds);
  const timed = await openTimed(browser, isRace ? `${url}/?mode=rush&pilot=gator` : url);
  const { page } = timed;
  await waitForWorker(page);
  await button(page, 'Play').click();
  await button(page, 'Pause').waitFor();
  await page.evaluate(practisedPlayer(inputs));

  let lastTick = -1;
  async function playTurn(ms: number): Promise<Turn> {
    const turn = await timed.takeTurn(ms);
    const { tick, ...seen } = await page.evaluate<{ tick: number }>('readGame()');
    assert(tick > lastTick, 'The game has stopped.');
    assert.deepEqual(seen, { score: scores[tick], hasRival: isRace });
    assert(await page.evaluate('isSounding()'), 'The game is silent.');
    lastTick = tick;
    return turn;
  }
  return { ...timed, takeTurn: playTurn };
}

export function summarise(turns: readonly Turn[]) {
  const scriptMs = turns.flatMap((turn) => turn.scriptMs);
  return {
    median: median(scriptMs),
    worst: percentile(scriptMs, 0.99),
    allWork: sum(turns.map(({ busyMs }) => busyMs)) / scriptMs.length,
    rate: (1000 * (scriptMs.length - turns.length)) / sum(turns.map(({ elapsedMs }) => elapsedMs)),
  };
}
