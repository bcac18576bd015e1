import type { Direction } from '../../../../shared/maze-game/direction.ts';
import type { Events } from '../../../../shared/maze-game/events.ts';
import { TICKS_PER_SECOND } from '../../../../shared/maze-game/state.ts';
import { coalesce } from '../../../../sw/store/coalesce.ts';
import { Ticker } from '../../maze/ticker.ts';
import { speaker } from '../../sound/speaker.ts';
import { guardPlay } from './guard-play.ts';
import type { Match } from './match.ts';
import { holdRun } from './run-lock.ts';
import { holdUpdates, saveProgress } from './saving.ts';

const TICKS_PER_COUNT = 36;

export interface SessionView {
  /** Something that is shown outside the canvas may have changed. */
  changed(): void;
  played(events: Events): void;
  draw(blend: number): void;
  ended(): void;
}

/** A match in real time: running, pausing, counting back in, and saving as it goes. */
export class Session {
  status: 'running' | 'paused' | 'over' = 'paused';
  readonly #match: Match;
  readonly #view: SessionView;
  readonly #ticker: Ticker;
  /** Aborted when the game ends or is left. */
  readonly #open = new AbortController();
  /** Aborted whenever play stops. */
  #running?: AbortController;
  #countdownTicks = 0;
  /** On slow storage, saves wait for one another rather than piling up. */
  readonly #save = coalesce(() => saveProgress(this.#match));

  constructor(match: Match, view: SessionView) {
    this.#match = match;
    this.#view = view;
    this.#ticker = new Ticker({ tick: () => this.#tick(), draw: view.draw, stalled: () => this.pause() });
    holdRun(match.run.id, this.signal);
    void holdUpdates(true);
    if (!match.startsPaused) this.#run();
  }

  get signal(): AbortSignal {
    return this.#open.signal;
  }

  /** 3, 2 or 1 after a pause, and then 0. */
  get count(): number {
    return Math.ceil(this.#countdownTicks / TICKS_PER_COUNT);
  }

  steer(direction: Direction): void {
    if (this.status !== 'running') return;
    speaker?.wakeSound();
    this.#match.steer(direction);
  }

  pause(): void {
    if (this.status !== 'running') return;
    this.#stop('paused');
    speaker?.pauseSound();
    void this.#save();
  }

  resume(): void {
    if (this.status !== 'paused') return;
    this.#countdownTicks = 3 * TICKS_PER_COUNT;
    this.#run();
  }

  /** By the rules, or by giving up: the score stands either way. */
  end(): void {
    if (this.status === 'over') return;
    this.#stop('over');
    this.#open.abort();
    this.#view.ended();
  }

  /** The screen is going. A game that is not over stays saved, to be resumed. */
  close(): void {
    this.pause();
    speaker?.pauseSound();
    this.#open.abort();
    void holdUpdates(false);
  }

  #run(): void {
    this.status = 'running';
    this.#running = new AbortController();
    guardPlay(() => this.pause(), this.#running.signal);
    speaker?.wakeSound();
    this.#ticker.start();
    this.#view.changed();
  }

  #stop(status: 'paused' | 'over'): void {
    this.status = status;
    this.#running?.abort();
    this.#ticker.stop();
    this.#view.changed();
  }

  #tick(): void {
    if (this.#countdownTicks > 0) return this.#countDown();
    const { game } = this.#match.scene;
    if (game.tick % TICKS_PER_SECOND === 0) void this.#save();
    const events = this.#match.tick();
    speaker?.playEffects(game, events);
    this.#view.played(events);
    if (game.phase === 'over') this.end();
  }

  #countDown(): void {
    if (this.#countdownTicks-- % TICKS_PER_COUNT === 0) speaker?.playCount();
    if (this.#countdownTicks % TICKS_PER_COUNT === 0) this.#view.changed();
  }
}
