import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { TURNED } from '../../../../shared/maze-game/events.ts';
import { type Mode, MODES, modeTitle } from '../../../../shared/maze-game/play-modes.ts';
import type { Game, Ghost } from '../../../../shared/maze-game/state.ts';
import { type Activity, PILOT_NAMES, type PilotName } from '../../../../shared/pilots/pilot.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { PILOT_TITLES } from '../../../../shared/words/en/pilots.ts';
import { PLAY } from '../../../../shared/words/en/play.ts';
import { ACTIVITIES, GHOST_MODES, WATCH } from '../../../../shared/words/en/watch.ts';
import { say } from '../../../../shared/words/say.ts';
import { randomId } from '../../../../sw/store/random-id.ts';
import type { MazeView } from '../../maze/maze-view.ts';
import { Ticker } from '../../maze/ticker.ts';
import { scoreboard } from '../../ui/scoreboard.ts';
import { freePlan } from '../play/plan.ts';
import { choice, skinChoice } from '../../ui/choices.ts';
import { currentSkin } from '../../art/skins.ts';
import { AppElement } from '../../base/element.ts';
import { drawPath, drawTargets } from './draw-thinking.ts';
import { Flight } from './flight.ts';
import '../../ui/gauges.ts';
import './watch-page.css';

const SPEEDS = [1, 2, 4, 8];
const SLOW_MOTION = 0.3;
/** A pilot can change its mind every few ticks, which nobody could read. */
const TICKS_PER_CAPTION = 24;

/** A pilot plays, game after game, and shows its thinking. */
@customElement('watch-page')
export class WatchPage extends AppElement {
  @state() private pilot: PilotName = 'gator';
  @state() private mode: Mode = 'classic';
  @state() private speed = 1;
  @state() private isLearning = false;
  @state() private activity?: Activity;
  @query('maze-view', true) private view!: MazeView;
  private flight!: Flight;
  private readonly ticker = new Ticker({
    tick: () => this.tick(),
    draw: (blend) => this.view.draw(this.flight.scene, blend),
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.ticker.stop();
    this.flight.close();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('pilot') || changed.has('mode')) this.takeOff();
    this.ticker.speed = this.speed * (this.isLearning ? SLOW_MOTION : 1);
  }

  protected override firstUpdated(): void {
    this.view.underlay = (pen, stage, scene) => {
      pen.clearRect(0, 0, stage.viewport.width, stage.viewport.height);
      if (scene.game.phase !== 'playing') return;
      drawPath(pen, stage, scene, this.flight.intent?.path ?? []);
      if (this.isLearning) drawTargets(pen, stage, scene);
    };
    this.ticker.start();
  }

  protected override updated(): void {
    if (!this.ticker.running) this.view.draw(this.flight.scene);
  }

  private takeOff(): void {
    const { rules, maze } = freePlan(this.mode);
    this.flight?.close();
    this.flight = new Flight(this.pilot, { id: randomId(), rules, maze });
  }

  private tick(): void {
    const { game } = this.flight.scene;
    const events = this.flight.tick();
    if (game.phase === 'over') this.takeOff();
    const isCaptionDue = game.tick % (TICKS_PER_CAPTION * this.speed) === 0;
    if (isCaptionDue) this.activity = game.phase === 'ready' ? undefined : this.flight.intent?.activity;
    if (isCaptionDue || events & ~TURNED) this.requestUpdate();
  }

  private toggleLearning(): void {
    this.isLearning = !this.isLearning;
    if (this.isLearning) this.speed = 1;
  }

  private togglePlaying(): void {
    if (this.ticker.running) this.ticker.stop();
    else this.ticker.start();
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { game } = this.flight.scene;
    return html`<h1 class="visually-hidden">${say(PLAY.watch)}</h1>
      <div class="stage">
        ${scoreboard(game)}
        <maze-view role="img" aria-label=${say(PLAY.maze)}></maze-view>
      </div>
      <div class="stack desk" @change=${() => this.requestUpdate()}>
        <div class="row">
          <p
            class="activity"
            .textContent=${say(ACTIVITIES[this.activity ?? 'getting ready'], { pilot: say(PILOT_TITLES[this.pilot]) })}
          ></p>
          <button class="chip" role="switch" aria-checked=${this.isLearning} @click=${this.toggleLearning}>
            ${say(WATCH.learn)}
          </button>
        </div>
        ${this.isLearning ? ghostModes(game) : nothing}
        <div class="row">
          <button
            class="button"
            @click=${this.togglePlaying}
            .textContent=${say(this.ticker.running || !this.hasUpdated ? PLAY.pause : PLAY.resume)}
          ></button>
          <a class="button primary" href=${pageUrl('/', { pilot: this.pilot, mode: this.mode })}
            >${say(WATCH.beatIt)}</a
          >
        </div>
        ${choice(
          say(WATCH.speed),
          SPEEDS.map((speed) => [speed, say(WATCH.times, { speed })]),
          this.speed,
          (speed) => (this.speed = speed),
        )}
        ${choice(
          say(WATCH.pilot),
          PILOT_NAMES.map((name) => [name, say(PILOT_TITLES[name])]),
          this.pilot,
          (name) => (this.pilot = name),
        )}
        ${choice(
          say(WATCH.game),
          MODES.map((mode) => [mode, modeTitle(mode)]),
          this.mode,
          (mode) => (this.mode = mode),
        )}
        ${skinChoice()}
      </div>`;
  }
}

const describe = ({ mode, place }: Ghost): string =>
  say(GHOST_MODES[place === 'waiting' || place === 'released' ? 'home' : mode]);

function ghostModes({ ghosts }: Game): TemplateResult {
  const { ghosts: art } = currentSkin();
  return html`<dl class="ghost-modes">
    ${ghosts.map(
      (ghost, index) =>
        html`<div>
          <dt style="color:${art[index].color}">${art[index].name}</dt>
          <dd .textContent=${describe(ghost)}></dd>
        </div>`,
    )}
  </dl>`;
}
