import type { Direction } from '../../../../shared/maze-game/direction.ts';
import { type Events, TURNED } from '../../../../shared/maze-game/events.ts';
import { RELAXED_SPEED } from '../../../../shared/maze-game/relaxed.ts';
import { preferences } from '../../base/preferences.ts';
import { Ticker } from '../../maze/ticker.ts';
import { speaker } from '../../sound/speaker.ts';
import type { GameKeeper } from './game-keeper.ts';
import { dropGuard, guardPlay } from './guard-play.ts';
import type { Match } from './match.ts';

const TICKS_PER_COUNT = 36;
const INTRO_TICKS = 110;
/** The longest wait for a save when no event brings one, so that a killed game has all that was shown 100 ms before. */
const TICKS_PER_SAVE = 5;
/** Between events, for what moves without one: a rival's score, a clock. */
const TICKS_PER_CHANGE = 15;

export interface ClockView {
  /** Something that is shown outside the canvas may have changed. */
  changed(): void;
  played(events: Events): void;
  draw(blend: number): void;
}

/** A match in real time: running, pausing and counting back in. It tells its keeper when to save. */
export class GameClock {
  status: 'running' | 'paused' | 'over' = 'paused';
  readonly #match: Match;
  readonly #keeper: GameKeeper;
  readonly #view: ClockView;
  readonly #ticker: Ticker;
  /** Aborted when the game ends or is left. */
  readonly #open = new AbortController();
  /** Aborted whenever play stops. */
  #running?: AbortController;
  #countdownTicks = 0;
  #introTicks = 0;
  #unsavedTicks = 0;

  constructor(match: Match, keeper: GameKeeper, view: ClockView) {
    this.#match = match;
    this.#keeper = keeper;
    this.#view = view;
    this.#ticker = new Ticker({ tick: () => this.#tick(), draw: view.draw, stalled: () => this.pause() });
    if (match.startsPaused) return;
    if (match.plan.occasion?.intro) this.#introTicks = INTRO_TICKS;
    this.#run();
  }

  get signal(): AbortSignal {
    return this.#open.signal;
  }

  /** 3, 2 or 1 after a pause, and then 0. */
  get count(): number {
    return Math.ceil(this.#countdownTicks / TICKS_PER_COUNT);
  }

  get isInIntro(): boolean {
    return this.#introTicks > 0;
  }

  skipIntro(): void {
    this.#introTicks = 0;
    this.#view.changed();
  }

  steer(direction: Direction): void {
    if (this.status !== 'running') return;
    this.skipIntro();
    speaker?.wakeSound();
    this.#match.steer(direction);
  }

  pause(): void {
    if (this.status !== 'running') return;
    this.#stop('paused');
    speaker?.pauseSound();
    void this.#keeper.saveProgress();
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
    void dropGuard();
    void this.#keeper.finish().then(() => this.#view.changed());
  }

  /** The screen is going. A game that is not over stays saved, to be resumed. */
  close(): void {
    this.pause();
    speaker?.pauseSound();
    this.#open.abort();
    if (this.status !== 'over') void this.#keeper.putAway();
  }

  #run(): void {
    this.status = 'running';
    this.#running = new AbortController();
    guardPlay(() => this.pause(), this.#running.signal);
    speaker?.wakeSound();
    this.#ticker.speed = preferences().relaxed && this.#match.mayRelax ? RELAXED_SPEED : 1;
    this.#ticker.start();
    this.#view.changed();
  }

  #stop(status: 'paused' | 'over'): void {
    this.status = status;
    this.#running?.abort();
    this.#ticker.stop();
    this.skipIntro();
  }

  #tick(): void {
    if (this.isInIntro) return this.#waitOutIntro();
    if (this.#countdownTicks > 0) return this.#countDown();
    const { game } = this.#match.scene;
    const events = this.#match.tick(this.#ticker.speed === RELAXED_SPEED);
    speaker?.playEffects(game, events);
    this.#view.played(events);
    if (game.phase === 'over') return this.end();
    const hasChanged = (events & ~TURNED) !== 0 || game.tick % TICKS_PER_CHANGE === 0;
    if (hasChanged || ++this.#unsavedTicks === TICKS_PER_SAVE) this.#followUp(hasChanged);
  }

  /** The scoreboard and the save wait until the frame has gone to the screen. One that eats a dot is full enough. */
  #followUp(hasChanged: boolean): void {
    this.#unsavedTicks = 0;
    setTimeout(() => {
      // A game that has stopped meanwhile has had its last save, and no other may follow its end.
      if (this.status !== 'running') return;
      if (hasChanged) this.#view.changed();
      void this.#keeper.saveProgress();
    });
  }

  #waitOutIntro(): void {
    if (--this.#introTicks === 0) this.#view.changed();
  }

  #countDown(): void {
    if (this.#countdownTicks-- % TICKS_PER_COUNT === 0) speaker?.playCount();
    if (this.#countdownTicks % TICKS_PER_COUNT === 0) this.#view.changed();
  }
}
