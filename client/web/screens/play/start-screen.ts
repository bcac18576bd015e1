import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { createGame } from '../../../../shared/maze-game/game.ts';
import { randomId } from '../../../../sw/store/random-id.ts';
import { REDUCED_MOTION } from '../../maze/maze-view.ts';
import { createScene } from '../../maze/scene.ts';
import { Ticker } from '../../maze/ticker.ts';
import { navigate } from '../../base/router.ts';
import { AppElement } from '../../base/element.ts';
import { type FreeMode, MODES, modeTitle } from '../../../../shared/maze-game/play-modes.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { FRAME } from '../../../../shared/words/en/frame.ts';
import { PLAY, TAGLINES } from '../../../../shared/words/en/play.ts';
import { say } from '../../../../shared/words/say.ts';
import { listenToGamepads } from './input/gamepad.ts';
import { takeOpening } from './opening.ts';
import { freePlan, type Plan } from './plan.ts';
import './start-screen.css';

/** The cabinet's attract screen. It emits `start` with the plan to play. */
@customElement('start-screen')
export class StartScreen extends AppElement {
  @property() mode: FreeMode = 'classic';
  /** A race or a rematch, in place of the choice of mode. */
  @property({ attribute: false }) given?: Plan;
  private readonly opening = takeOpening();
  private plan!: Plan;
  private ticker?: Ticker;
  private listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    const { signal } = this.listening;
    listenToGamepads({ steer: () => undefined, togglePause: () => this.start() }, signal);
    const onKey = ({ code, target }: KeyboardEvent): void => {
      const isOnAControl = target instanceof Element && target.matches('a, button, input');
      if (!isOnAControl && (code === 'Space' || code === 'Enter')) this.start();
    };
    addEventListener('keydown', onKey, { signal });
    this.opening.view.ariaHidden = 'true';
    this.opening.view.addEventListener('click', () => this.start(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
    this.ticker?.stop();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('mode') || changed.has('given')) this.plan = this.given ?? freePlan(this.mode);
  }

  protected override firstUpdated(): void {
    if (this.opening.wasTapped) this.start();
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('mode') && !changed.has('given')) return;
    this.ticker?.stop();
    this.opening.view.draw(createScene(createGame({ ...this.plan, id: randomId() })));
    if (!REDUCED_MOTION.matches) void this.runDemo(this.plan);
  }

  private async runDemo(plan: Plan): Promise<void> {
    const [{ createDemo }, rivalRun] = await Promise.all([import('./demo.ts'), plan.rival?.run]);
    if (plan !== this.plan || !this.isConnected) return;
    let demo = createDemo(plan, rivalRun);
    this.ticker = new Ticker({
      tick: () => {
        if (!demo.tick()) demo = createDemo(plan, rivalRun);
      },
      draw: (blend) => this.opening.view.draw(demo.scene, blend),
    });
    this.ticker.start();
  }

  private start(): void {
    // Midnight may have passed since the Daily was put on screen.
    const plan = !this.given && this.mode === 'daily' ? freePlan('daily') : this.plan;
    this.dispatchEvent(new CustomEvent('start', { detail: plan }));
  }

  protected override render(): TemplateResult {
    const { occasion } = this.plan;
    return html`${this.opening.view}
      <div class="marquee">
        ${
          occasion?.poster ??
          html`<h1 translate="no">${say(FRAME.brandStart)} <b>${say(FRAME.brandEnd)}</b></h1>
            <p>${occasion?.tagline ?? say(TAGLINES[this.mode])}</p>`
        }
        ${!this.given && this.mode === 'daily' ? html`<daily-turn></daily-turn>` : nothing}
      </div>
      ${this.given ? nothing : html`<waiting-list></waiting-list>`}
      <div class="console">
        ${this.given ? nothing : html`<div class="modes" role="group" aria-label=${say(PLAY.mode)}>${MODES.map((mode) => this.modeChip(mode))}</div>`}
        <div class="ways">
          <button class="button primary large" @click=${this.start}>${say(PLAY.play)}</button>
          ${this.given ? nothing : html`<a class="button duel" href=${pageUrl('/duels')}>${say(PLAY.duel)}</a>`}
          ${this.given && !occasion?.home ? nothing : html`<a class="button mint" href=${pageUrl('/tour')}>${modeTitle('tour')} ${this.given ? nothing : html`<tour-progress></tour-progress>`}</a>`}
        </div>
        <div class="row">
          <player-record class="muted" .terms=${this.plan}></player-record>
          <a class="button quiet" href=${pageUrl('/watch')}>${say(PLAY.watch)}</a>
        </div>
      </div>`;
  }

  private modeChip(mode: FreeMode): TemplateResult {
    const choose = (): void => navigate(pageUrl('/', { mode }), { replace: true });
    return html`<button class="chip" aria-pressed=${mode === this.mode} @click=${choose}>
      ${modeTitle(mode)}
    </button>`;
  }
}
