import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Direction } from '../../../../shared/maze-game/direction.ts';
import { type Events, TURNED } from '../../../../shared/maze-game/events.ts';
import { DeviceController } from '../../device/snapshot.ts';
import type { MazeView } from '../../maze/maze-view.ts';
import { prefer, preferences } from '../../base/preferences.ts';
import { AppElement } from '../../base/element.ts';
import { icon, PAUSE_ICON } from '../../base/icons.ts';
import { modeOf } from '../../../../shared/maze-game/play-modes.ts';
import { Announcer } from './announcer.ts';
import { scoreboard } from '../../ui/scoreboard.ts';
import { rivalBar } from './rival-bar.ts';
import { listenToGamepads } from './input/gamepad.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { listenToSwipes } from './input/swipe.ts';
import type { Match } from './match.ts';
import { pauseSheet } from './pause-sheet.ts';
import { holdUpdates, saveRun } from './saving.ts';
import { Session } from './session.ts';
import { thumbPad } from './thumb-pad.ts';
import '../../maze/maze-view.ts';
import './game-over-ticket.ts';
import './game-screen.css';

/** One match on screen, from Ready to its ticket, whose `again` and `leave` events bubble through. */
@customElement('game-screen')
export class GameScreen extends AppElement {
  @property({ attribute: false }) match!: Match;
  @state() private isSaved = false;
  @query('maze-view', true) private view!: MazeView;
  private readonly device = new DeviceController(this);
  private session!: Session;
  private announcer!: Announcer;
  /** The best before this game, which saving it may raise. */
  private best = 0;
  private shownStatus = '';

  override connectedCallback(): void {
    super.connectedCallback();
    const { match } = this;
    const { cols, rows } = match.scene.game.maze;
    this.style.setProperty('--maze-shape', String(Math.max(cols, rows) / Math.min(cols, rows)));
    this.announcer = new Announcer(match);
    this.session = new Session(match, {
      changed: () => this.requestUpdate(),
      played: (events) => this.played(events),
      draw: (blend) => this.view.draw(match.scene, blend, match.rivalScene),
      ended: () => void this.save(),
    });
    const controls = {
      steer: (direction: Direction) => this.steer(direction),
      togglePause: () => (this.session.status === 'paused' ? this.session.resume() : this.session.pause()),
    };
    listenToKeyboard(controls, this.session.signal);
    listenToSwipes(this, controls, this.session.signal);
    listenToGamepads(controls, this.session.signal);
    this.addEventListener('change', () => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session.close();
  }

  private steer(direction: Direction): void {
    this.session.steer(this.view.toMaze(direction));
    if (!preferences().hasSteered) prefer({ hasSteered: true });
    this.requestUpdate();
  }

  private played(events: Events): void {
    const hasNews = this.announcer.listen(this.best, events);
    if (hasNews || events & ~TURNED) this.requestUpdate();
  }

  private async save(): Promise<void> {
    await saveRun(this.match.run);
    this.isSaved = true;
    await holdUpdates(false);
  }

  protected override willUpdate(): void {
    if (this.session.status !== 'over')
      this.best = this.device.snapshot.bests[modeOf(this.match.plan)]?.score ?? 0;
  }

  protected override updated(): void {
    const { status } = this.session;
    if (status === this.shownStatus) return;
    this.shownStatus = this.dataset.status = status;
    this.view.draw(this.match.scene, 1, this.match.rivalScene);
    this.querySelector<HTMLElement>('[data-focus]')?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { match, session } = this;
    const { game } = match.scene;
    const turn = match.bufferedTurn;
    const callout = session.count > 0 ? String(session.count) : this.announcer.text;
    return html`<h1 class="visually-hidden">Chomp Duel</h1>
      <div class="hud">
        ${scoreboard(game, this.best)}
        <button class="icon-button" aria-label="Pause" @click=${() => session.pause()}>
          ${icon(PAUSE_ICON)}
        </button>
        ${rivalBar(match.plan, game.score)}
      </div>
      <maze-view role="img" aria-label="The maze"></maze-view>
      <div class="callouts" aria-live="polite">
        ${callout ? keyed(callout, html`<p class="callout">${callout}</p>`) : nothing}
        ${preferences().hasSteered ? nothing : html`<p class="hint">${steeringHint()}</p>`}
      </div>
      ${thumbPad(turn === null || !this.hasUpdated ? turn : this.view.toScreen(turn), (direction) => this.steer(direction))}
      ${session.status === 'paused' ? pauseSheet(session, Boolean(match.plan.context.challengeId)) : nothing}
      ${
        session.status === 'over'
          ? html`<game-over-ticket
              class="overlay"
              .match=${match}
              .previousBest=${this.best}
              .isSaved=${this.isSaved}
            ></game-over-ticket>`
          : nothing
      }`;
  }
}

const steeringHint = (): string =>
  matchMedia('(pointer: coarse)').matches
    ? 'Swipe anywhere to steer'
    : 'Steer with the arrow keys. Space pauses.';
