// Plays the Tour in a browser whose frames come on request: a pilot decides, and the keyboard is pressed.
import type { Page } from 'playwright-core';
import { nextChange, openInputs } from '../../shared/maze-game/inputs.ts';
import { toRun } from '../../shared/maze-game/recording.ts';
import type { Run } from '../../shared/maze-game/run.ts';
import { autoplay } from '../../shared/pilots/autoplay.ts';
import { createRival, type Skill } from '../../shared/pilots/rival.ts';

/** The skills that the Tour is calibrated with. */
export const SHARP: Skill = { reactionTicks: 1, lapsePercent: 0 };
export const STEADY: Skill = { reactionTicks: 15, lapsePercent: 20 };

interface GameScreen extends HTMLElement {
  match: { run: Run; scene: { game: { tick: number; phase: string } } };
}

/** The run that a pilot would make of the game that has just been started. */
export async function planRun(page: Page, skill: Skill): Promise<Run> {
  const start = await page.locator('game-screen').evaluate((screen: GameScreen) => screen.match.run);
  return toRun(autoplay(createRival(skill), start));
}

/** Presses a run's keys on its ticks, from where the game stands up to `lastTick`. */
export async function pressRun(page: Page, run: Run, lastTick = run.ticks) {
  const keys: Record<number, string> = {};
  for (const cursor = openInputs(run.inputs); cursor.direction !== null; nextChange(cursor))
    keys[cursor.tick] = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'][cursor.direction];
  await page.locator('game-screen').evaluate(
    ({ match }: GameScreen, script) => {
      const { game } = match.scene;
      for (let frames = 0; game.tick < script.lastTick && game.phase !== 'over'; frames++) {
        if (frames > 3 * script.lastTick + 1000)
          throw new Error(`The game stands still at tick ${game.tick}.`);
        const code = script.keys[game.tick];
        if (code) document.body.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
        // Quicker than the game's ticks, so that no frame plays two.
        window.showFrames(1, 62);
      }
    },
    { keys, lastTick },
  );
}
