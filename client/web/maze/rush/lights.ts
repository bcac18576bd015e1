import { LAST_SECONDS, secondsLeft } from '../../../../shared/maze-game/clock.ts';
import { newestHalf } from '../../../../shared/maze-game/rush/halves.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import type { Scene } from '../scene.ts';
import type { Stage } from '../stage.ts';
import { toCanvas, type Viewport } from '../viewport.ts';
import './lights.css';

/** Clockwise from upwards, as CSS has it: the way from the maze's axis out over each half. */
const OUTWARD_DEGREES = { left: 270, right: 90 };

/** The light that sweeps a refilled half, and the countdown of the last seconds. Neither repaints a canvas. */
export class Lights {
  readonly #sweep: HTMLElement;
  readonly #alarm: HTMLElement;
  readonly #count: HTMLElement;
  #shown?: { scene: Scene; level: number; seconds: number };

  constructor(layer: HTMLElement, viewport: Viewport) {
    const add = (className: string): HTMLElement =>
      layer.appendChild(Object.assign(document.createElement('div'), { className }));
    this.#sweep = add('sweep');
    this.#alarm = add('alarm');
    this.#count = add('count');
    const { x, y } = toCanvas(viewport, viewport.maze.landmarks!.hearth);
    const pixels = (length: number): string => `${length / viewport.pixelRatio}px`;
    Object.assign(this.#count.style, {
      left: pixels(x),
      top: pixels(y),
      fontSize: pixels(4 * viewport.tileSize),
    });
  }

  show(stage: Stage, scene: Scene): void {
    const { level } = scene.game;
    const seconds = secondsLeft(scene.game) ?? 0;
    const shown = this.#shown?.scene === scene ? this.#shown : undefined;
    if (shown?.level === level && shown.seconds === seconds) return;
    this.#shown = { scene, level, seconds };
    if (shown && shown.level !== level) this.#sweepHalf(stage, scene);
    if (shown?.seconds !== seconds) this.#countDown(stage, seconds);
  }

  #sweepHalf({ viewport, calm }: Stage, { game }: Scene): void {
    const degrees = OUTWARD_DEGREES[newestHalf(game)] + (viewport.turned ? 90 : 0);
    this.#sweep.style.setProperty('--outward', `${degrees}deg`);
    const spread = viewport.turned ? ['1 0.1', '1 1', '1 1'] : ['0.1 1', '1 1', '1 1'];
    this.#sweep.animate(
      { opacity: [1, 0.8, 0], ...(!calm && { scale: spread }) },
      { duration: 700, easing: 'ease-out' },
    );
  }

  #countDown({ calm }: Stage, seconds: number): void {
    const isCounting = seconds > 0 && seconds <= LAST_SECONDS;
    this.#count.textContent = isCounting ? formatNumber(seconds) : '';
    this.#alarm.classList.toggle('on', isCounting);
    if (!isCounting || calm) return;
    this.#count.animate({ scale: [1.6, 1] }, { duration: 250, easing: 'ease-out' });
    this.#alarm.animate({ opacity: 1, offset: 0 }, { duration: 800, easing: 'ease-out' });
  }
}
