import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { formatDuration } from '../../../shared/maze-game/duration.ts';
import { advance, isFinished, type Playback, startPlayback } from '../../../shared/maze-game/playback.ts';
import type { Run } from '../../../shared/maze-game/run.ts';
import { TICKS_PER_SECOND } from '../../../shared/maze-game/state.ts';
import { REPLAY } from '../../../shared/words/en/replay.ts';
import { say } from '../../../shared/words/say.ts';
import { type MazeView, REDUCED_MOTION } from '../maze/maze-view.ts';
import { advanceScene, createScene, type Scene } from '../maze/scene.ts';
import { Ticker } from '../maze/ticker.ts';
import { pauseSound, playReplayed, wakeSound } from '../sound/sound.ts';
import { scoreboard } from './scoreboard.ts';
import { AppElement } from '../base/element.ts';
import { icon, PAUSE_ICON, PLAY_ICON } from '../base/icons.ts';
import './gauges.ts';
import './run-viewer.css';

const SPEEDS = [1, 2, 4, 8, 0.5];
const TICKS_PER_REFRESH = 10;

/** Of several viewers on a page, only the one that was started last is heard. */
let heard: symbol | undefined;

/** One run as it is being played back. */
export interface Lane {
  run: Run;
  playback: Playback;
  scene: Scene;
}

function startLane(run: Run): Lane {
  const playback = startPlayback(run);
  return { run, playback, scene: createScene(playback.game) };
}

/** Plays a run back, with pause, scrubbing and speed. The run must be one that this release `canPlay`. */
@customElement('run-viewer')
export class RunViewer extends AppElement {
  @property({ attribute: false }) run!: Run;
  /** It makes no sound until the player touches its controls. */
  @property({ type: Boolean }) startsQuiet = false;
  private readonly voice = Symbol();
  /** They keep in step, and the first is the one that is heard. */
  protected lanes: Lane[] = [];
  private views: MazeView[] = [];
  private readonly ticker = new Ticker({
    tick: () => this.tick(),
    draw: (blend) => this.draw(blend),
  });

  protected get runs(): Run[] {
    return [this.run];
  }

  private get position(): number {
    return Math.max(...this.lanes.map(({ scene }) => scene.game.tick));
  }

  private get isAtEnd(): boolean {
    return this.lanes.every(({ playback }) => isFinished(playback));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.ticker.stop();
    if (heard === this.voice) pauseSound();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('run')) return;
    this.lanes = this.runs.map(startLane);
    if (REDUCED_MOTION.matches) return;
    this.ticker.start();
    if (!this.startsQuiet) this.speakUp();
  }

  private speakUp(): void {
    heard = this.voice;
    wakeSound();
  }

  protected override updated(): void {
    this.views = [...this.querySelectorAll<MazeView>('maze-view')];
    if (!this.ticker.running) this.draw();
  }

  private draw(blend?: number): void {
    for (const [index, { scene, playback }] of this.lanes.entries())
      this.views[index]?.draw(scene, isFinished(playback) ? undefined : blend);
  }

  private tick(): void {
    for (const [index, { playback, scene }] of this.lanes.entries()) {
      if (isFinished(playback)) continue;
      const events = advanceScene(scene, () => advance(playback, 1));
      if (index === 0 && heard === this.voice) playReplayed(scene.game, events, this.ticker.speed);
    }
    if (this.isAtEnd) this.ticker.stop();
    if (!this.ticker.running || this.position % TICKS_PER_REFRESH === 0) this.requestUpdate();
  }

  private seek(tick: number): void {
    for (const lane of this.lanes) {
      if (tick < lane.playback.game.tick) lane.playback = startPlayback(lane.run);
      advance(lane.playback, tick - lane.playback.game.tick);
      lane.scene = createScene(lane.playback.game);
    }
    this.requestUpdate();
  }

  private togglePlaying(): void {
    if (this.ticker.running) this.ticker.stop();
    else {
      if (this.isAtEnd) this.seek(0);
      this.ticker.start();
    }
    this.requestUpdate();
  }

  private changeSpeed(): void {
    this.ticker.speed = SPEEDS[(SPEEDS.indexOf(this.ticker.speed) + 1) % SPEEDS.length];
    this.requestUpdate();
  }

  protected screens(): TemplateResult {
    const [lane] = this.lanes;
    return html`${scoreboard(lane.scene.game)} ${this.screen(lane, say(REPLAY.picture))}`;
  }

  protected screen({ scene: { game } }: Lane, label: string): TemplateResult {
    return html`<maze-view
      role="img"
      aria-label=${label}
      style="aspect-ratio:${game.maze.cols}/${game.maze.rows}"
    ></maze-view>`;
  }

  protected override render(): TemplateResult {
    const { running, speed } = this.ticker;
    const ticks = Math.max(...this.runs.map((run) => run.ticks));
    const time = formatDuration(this.position);
    const position = say(REPLAY.timeOf, { time, length: formatDuration(ticks) });
    return html`${this.screens()}
      <div class="transport" @click=${this.speakUp}>
        <button
          class="icon-button"
          aria-label=${say(running ? REPLAY.pause : REPLAY.play)}
          @click=${this.togglePlaying}
        >
          ${icon(running ? PAUSE_ICON : PLAY_ICON)}
        </button>
        <input
          type="range"
          aria-label=${say(REPLAY.position)}
          aria-valuetext=${position}
          max=${ticks}
          .valueAsNumber=${this.position}
          @input=${({ target }: { target: HTMLInputElement }) => this.seek(target.valueAsNumber)}
          @keydown=${this.skip}
        />
        <span class="muted" translate="no" .textContent=${time}></span>
        <button
          class="chip"
          aria-label=${say(REPLAY.speed, { speed })}
          .textContent=${say(REPLAY.times, { speed })}
          @click=${this.changeSpeed}
        ></button>
      </div>`;
  }

  /** The slider's own step is one tick, too fine for arrow keys. */
  private skip(event: KeyboardEvent): void {
    const seconds = { ArrowLeft: -2, ArrowRight: 2 }[event.key];
    if (!seconds) return;
    event.preventDefault();
    this.seek(Math.max(0, this.position + seconds * TICKS_PER_SECOND));
  }
}
