import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { formatDuration } from '../../../shared/maze-game/duration.ts';
import { advance, isFinished, type Playback, startPlayback } from '../../../shared/maze-game/playback.ts';
import type { Run } from '../../../shared/maze-game/run.ts';
import { TICKS_PER_SECOND } from '../../../shared/maze-game/state.ts';
import { REPLAY } from '../../../shared/words/en/replay.ts';
import { say } from '../../../shared/words/say.ts';
import { type MazeView, REDUCED_MOTION } from '../maze/maze-view.ts';
import { advanceScene, createScene, type Scene } from '../maze/scene.ts';
import { Ticker } from '../maze/ticker.ts';
import { speaker } from '../sound/speaker.ts';
import { scoreboard } from './scoreboard.ts';
import { AppElement } from '../base/element.ts';
import { icon, PAUSE_ICON, PLAY_ICON } from '../base/icons.ts';
import './gauges.ts';
import './run-viewer.css';

const SPEEDS = [1, 2, 4, 8, 0.5];
const TICKS_PER_REFRESH = 10;

/** Of several viewers on a page, only the one that was started last is heard. */
let heard: symbol | undefined;

/** Plays a run back, with pause, scrubbing and speed. The run must be one that this release `canPlay`. */
@customElement('run-viewer')
export class RunViewer extends AppElement {
  @property({ attribute: false }) run!: Run;
  /** It makes no sound until the player touches its controls. */
  @property({ type: Boolean }) startsQuiet = false;
  @query('maze-view', true) private view!: MazeView;
  private readonly voice = Symbol();
  private playback!: Playback;
  private scene!: Scene;
  private readonly ticker = new Ticker({
    tick: () => this.tick(),
    draw: (blend) => this.view.draw(this.scene, blend),
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.ticker.stop();
    if (heard === this.voice) speaker?.pauseSound();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('run')) return;
    this.playback = startPlayback(this.run);
    this.scene = createScene(this.playback.game);
    if (REDUCED_MOTION.matches) return;
    this.ticker.start();
    if (!this.startsQuiet) this.speakUp();
  }

  private speakUp(): void {
    heard = this.voice;
    speaker?.wakeSound();
  }

  protected override updated(): void {
    if (!this.ticker.running) this.view.draw(this.scene);
  }

  private tick(): void {
    const events = advanceScene(this.scene, () => advance(this.playback, 1));
    if (heard === this.voice) speaker?.playReplayed(this.scene.game, events, this.ticker.speed);
    if (isFinished(this.playback)) this.ticker.stop();
    if (!this.ticker.running || this.scene.game.tick % TICKS_PER_REFRESH === 0) this.requestUpdate();
  }

  private seek(tick: number): void {
    if (tick < this.playback.game.tick) this.playback = startPlayback(this.run);
    advance(this.playback, tick - this.playback.game.tick);
    this.scene = createScene(this.playback.game);
    this.requestUpdate();
  }

  private togglePlaying(): void {
    if (this.ticker.running) this.ticker.stop();
    else {
      if (isFinished(this.playback)) this.seek(0);
      this.ticker.start();
    }
    this.requestUpdate();
  }

  private changeSpeed(): void {
    this.ticker.speed = SPEEDS[(SPEEDS.indexOf(this.ticker.speed) + 1) % SPEEDS.length];
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { game } = this.scene;
    const { running, speed } = this.ticker;
    const position = say(REPLAY.timeOf, {
      time: formatDuration(game.tick),
      length: formatDuration(this.run.ticks),
    });
    return html`${scoreboard(game)}
      <maze-view
        role="img"
        aria-label=${say(REPLAY.picture)}
        style="aspect-ratio:${game.maze.cols}/${game.maze.rows}"
      ></maze-view>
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
          max=${this.run.ticks}
          .valueAsNumber=${game.tick}
          @input=${({ target }: { target: HTMLInputElement }) => this.seek(target.valueAsNumber)}
          @keydown=${this.skip}
        />
        <span class="muted" translate="no" .textContent=${formatDuration(game.tick)}></span>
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
    this.seek(Math.max(0, this.scene.game.tick + seconds * TICKS_PER_SECOND));
  }
}
