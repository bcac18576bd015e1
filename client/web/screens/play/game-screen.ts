import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Direction } from '../../../../shared/maze-game/direction.ts';
import type { Events } from '../../../../shared/maze-game/events.ts';
import { DeviceController } from '../../device/snapshot.ts';
import type { MazeView } from '../../maze/maze-view.ts';
import { prefer, preferences } from '../../base/preferences.ts';
import { AppElement } from '../../base/element.ts';
import { icon, PAUSE_ICON } from '../../base/icons.ts';
import { FRAME } from '../../../../shared/words/en/frame.ts';
import { PLAY } from '../../../../shared/words/en/play.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { Announcer } from './announcer.ts';
import { GameClock } from './game-clock.ts';
import { GameKeeper } from './game-keeper.ts';
import { scoreboard } from '../../ui/scoreboard.ts';
import { listenToGamepads } from './input/gamepad.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { listenToSwipes } from './input/swipe.ts';
import type { Match } from './match.ts';
import { bestScore } from './plan.ts';
import { thumbPad } from './thumb-pad.ts';
import '../../maze/maze-view.ts';
import './game-over-ticket.ts';
import './pause-sheet.ts';
import './game-screen.css';

/** One match on screen, from Ready to its ticket, whose `again` and `leave` events bubble through. */
@customElement('game-screen')
export class GameScreen extends AppElement {
  @property({ attribute: false }) match!: Match;
  @query('maze-view', true) private view!: MazeView;
  private readonly device = new DeviceController(this);
  private keeper!: GameKeeper;
  private clock!: GameClock;
  private announcer!: Announcer;
  /** The best before this game, which saving it may raise. A relaxed game is not measured against it. */
  private best = 0;
  private placedWords = '';

  override connectedCallback(): void {
    super.connectedCallback();
    const { match } = this;
    const { cols, rows } = match.scene.game.maze;
    this.style.setProperty('--maze-shape', String(Math.max(cols, rows) / Math.min(cols, rows)));
    this.announcer = new Announcer(match);
    this.keeper = new GameKeeper(match);
    this.clock = new GameClock(match, this.keeper, {
      changed: () => this.requestUpdate(),
      played: (events) => this.played(events),
      draw: (blend) => this.view.draw(match.scene, blend, match.rivalScene),
    });
    const controls = {
      steer: (direction: Direction) => this.steer(direction),
      togglePause: () => (this.clock.status === 'paused' ? this.clock.resume() : this.clock.pause()),
    };
    listenToKeyboard(controls, this.clock.signal);
    listenToSwipes(this, controls, this.clock.signal);
    listenToGamepads(controls, this.clock.signal);
    this.addEventListener('change', () => this.requestUpdate());
    this.addEventListener('pointerdown', () => this.clock.skipIntro());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.clock.close();
  }

  private steer(direction: Direction): void {
    this.clock.steer(this.view.toMaze(direction));
    if (!preferences().hasSteered) prefer({ hasSteered: true });
    this.requestUpdate();
  }

  private played(events: Events): void {
    if (this.announcer.listen(this.match.isRelaxed ? 0 : this.best, events)) this.requestUpdate();
  }

  protected override willUpdate(): void {
    if (this.clock.status !== 'over') this.best = bestScore(this.device.snapshot, this.match.plan);
  }

  protected override updated(): void {
    const { status } = this.clock;
    if (status !== this.dataset.status) {
      this.dataset.status = status;
      this.view.draw(this.match.scene, 1, this.match.rivalScene);
    }
    // A maze with no ghost house has no fixed place for words. They go where nobody is, and stay there.
    const words = !this.match.scene.game.maze.landmarks && this.querySelector<HTMLElement>('.roaming');
    if (words && (words.textContent !== this.placedWords || this.match.scene.game.phase === 'ready')) {
      this.placedWords = words.textContent;
      words.style.setProperty('--clearing', `${100 * this.view.findClearing()}%`);
    }
  }

  protected override render(): TemplateResult {
    const { match, clock } = this;
    const { game } = match.scene;
    const { bufferedTurn } = match;
    const turn = bufferedTurn === null || !this.hasUpdated ? bufferedTurn : this.view.toScreen(bufferedTurn);
    const callout = clock.count > 0 ? formatNumber(clock.count) : this.announcer.text;
    const { occasion } = match.plan;
    const hint = occasion?.hint?.(match) ?? steeringHint();
    return html`<h1 class="visually-hidden">${say(FRAME.appName)}</h1>
      <div class="hud">
        ${scoreboard(game, match.isRelaxed ? undefined : this.best)}
        <button class="icon-button" aria-label=${say(PLAY.pause)} @click=${() => clock.pause()}>
          ${icon(PAUSE_ICON)}
        </button>
        ${occasion?.banner?.(match)}
      </div>
      <maze-view role="img" aria-label=${say(PLAY.maze)}></maze-view>
      <div class="callouts ${game.maze.landmarks ? '' : 'roaming'}" aria-live="polite">
        ${clock.isInIntro ? occasion?.intro?.(match) : overMaze(callout, hint)}
        ${match.isRelaxed ? html`<small class="pace">${say(PLAY.relaxed)}</small>` : nothing}
      </div>
      ${guard([turn, preferences()], () => thumbPad(turn, (direction) => this.steer(direction)))}
      ${clock.status === 'paused' ? html`<pause-sheet class="overlay" .match=${match} .clock=${clock}></pause-sheet>` : nothing}
      ${
        clock.status === 'over'
          ? html`<game-over-ticket
              class="overlay"
              .match=${match}
              .previousBest=${this.best}
              .isSaved=${this.keeper.isSaved}
            ></game-over-ticket>`
          : nothing
      }`;
  }
}

const overMaze = (callout: string, hint: string): unknown[] => [
  callout ? keyed(callout, html`<p class="callout">${callout}</p>`) : nothing,
  hint ? keyed(hint, html`<p class="hint">${hint}</p>`) : nothing,
];

function steeringHint(): string {
  if (preferences().hasSteered) return '';
  return say(matchMedia('(pointer: coarse)').matches ? PLAY.steerByTouch : PLAY.steerByKeys);
}
