import { TICKS_PER_SECOND } from '../../../shared/maze-game/state.ts';

/** A slower frame slows the game down, rather than running its missed ticks in a burst. */
const LONGEST_FRAME_MS = 100;
/** After a gap this long the page was frozen or asleep. */
const STALL_MS = 1500;

export interface TickerHandlers {
  tick(): void;
  /** `blend` says how far, from 0 to 1, this frame lies between the last two ticks. */
  draw(blend: number): void;
  stalled?(): void;
}

/** Runs 60 ticks a second whatever the screen's refresh rate, and draws once a frame. */
export class Ticker {
  speed = 1;
  readonly #handlers: TickerHandlers;
  #request = 0;
  #lastFrameMs: number | null = null;
  #owedTicks = 0;

  constructor(handlers: TickerHandlers) {
    this.#handlers = handlers;
  }

  get running(): boolean {
    return this.#request !== 0;
  }

  start(): void {
    if (this.running) return;
    this.#lastFrameMs = null;
    this.#request = requestAnimationFrame(this.#frame);
  }

  stop(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }

  readonly #frame = (nowMs: number): void => {
    this.#request = requestAnimationFrame(this.#frame);
    const elapsedMs = nowMs - (this.#lastFrameMs ?? nowMs);
    this.#lastFrameMs = nowMs;
    if (elapsedMs > STALL_MS) return this.#handlers.stalled?.();

    this.#owedTicks += (Math.min(elapsedMs, LONGEST_FRAME_MS) * this.speed * TICKS_PER_SECOND) / 1000;
    const dueTicks = Math.floor(this.#owedTicks);
    this.#owedTicks -= dueTicks;
    for (let count = 0; count < dueTicks && this.running; count++) this.#handlers.tick();
    this.#handlers.draw(this.running ? this.#owedTicks : 1);
  };
}
