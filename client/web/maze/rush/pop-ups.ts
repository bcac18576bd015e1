import type { Point } from '../../../../shared/maze-game/maze.ts';
import { GAUGES } from '../../../../shared/words/en/gauges.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { CYAN, GOLD, MINT, RED } from '../../art/palette.ts';
import { POP_UP_TICKS, popUp } from '../draw-scene.ts';
import type { Scene } from '../scene.ts';
import type { Stage } from '../stage.ts';

interface PopUp {
  at: Point;
  text: string;
  color: string;
  tick: number;
}

/** Says at the player's place, where their eyes are, what the scoreboard says. */
export class PopUps {
  readonly scene: Scene;
  #shown: PopUp[] = [];
  #before: { level: number; multiplier: number; captures: number };

  constructor(scene: Scene) {
    const { level, rush, captures } = scene.game;
    this.scene = scene;
    this.#before = { level, multiplier: rush.multiplier, captures };
  }

  draw(stage: Stage): void {
    const { tick, phase, captures, level, rush, prizePoints, phaseTicks } = this.scene.game;
    const before = this.#before;
    if (level > before.level) this.#add(say(GAUGES.bonus, { points: prizePoints }), MINT, tick);
    if (rush.multiplier !== before.multiplier)
      this.#add(say(GAUGES.times, rush), rush.multiplier > before.multiplier ? GOLD : RED, tick);
    // The freeze is too short to read a ghost's points in, so they stay on after it.
    if (captures > before.captures) this.#add(formatNumber(prizePoints), CYAN, tick - phaseTicks);
    Object.assign(before, { level, multiplier: rush.multiplier, captures });

    this.#shown = this.#shown.filter((shown) => tick - shown.tick < POP_UP_TICKS);
    for (const { at, text, color, tick: since } of this.#shown) {
      const isDrawnByFreeze = phase === 'capture' && color === CYAN && since === tick - phaseTicks;
      if (!isDrawnByFreeze) popUp(stage, at, text, color, tick - since);
    }
  }

  #add(text: string, color: string, tick: number): void {
    const { x, y } = this.scene.game.player;
    this.#shown.push({ at: { x, y }, text, color, tick });
  }
}
