import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { createGame } from '../../../../shared/maze-game/game.ts';
import { randomId } from '../../../../sw/store/random-id.ts';
import { DeviceController } from '../../device/snapshot.ts';
import { type MazeView, REDUCED_MOTION } from '../../maze/maze-view.ts';
import { createScene } from '../../maze/scene.ts';
import { Ticker } from '../../maze/ticker.ts';
import { navigate } from '../../base/router.ts';
import { AppElement } from '../../base/element.ts';
import { type Mode, MODE_NAMES, MODES, modeOf } from '../../../../shared/maze-game/play-modes.ts';
import { listenToGamepads } from './input/gamepad.ts';
import { freePlan, type Plan, todayUtc } from './plan.ts';
import { dailyStreak } from './streak.ts';
import './start-screen.css';

const TAGLINES: Record<Mode, string> = {
  classic: 'Four ghosts. Three lives.',
  daily: 'Today’s maze, the same for all.',
  hunter: 'One life. One hungry ghost.',
};

/** The cabinet's attract screen. It emits `start` with the plan to play. */
@customElement('start-screen')
export class StartScreen extends AppElement {
  @property() mode: Mode = 'classic';
  /** A race or a rematch, in place of the choice of mode. */
  @property({ attribute: false }) given?: Plan;
  @query('maze-view') private view!: MazeView;
  private readonly device = new DeviceController(this);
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
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
    this.ticker?.stop();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('mode') || changed.has('given')) this.plan = this.given ?? freePlan(this.mode);
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('mode') && !changed.has('given')) return;
    this.ticker?.stop();
    this.view.draw(createScene(createGame({ ...this.plan, id: randomId() })));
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
      draw: (blend) => this.view.draw(demo.scene, blend),
    });
    this.ticker.start();
  }

  private start(): void {
    // Midnight may have passed since the Daily was put on screen.
    const plan = !this.given && this.mode === 'daily' ? freePlan('daily') : this.plan;
    this.dispatchEvent(new CustomEvent('start', { detail: plan }));
  }

  protected override render(): TemplateResult {
    return html`<maze-view aria-hidden="true" @click=${this.start}></maze-view>
      <div class="marquee">
        <h1>Chomp <b>Duel</b></h1>
        <p>${this.tagline()}</p>
      </div>
      <div class="console">
        ${this.given ? nothing : html`<div class="modes" role="group" aria-label="Mode">${MODES.map((mode) => this.modeChip(mode))}</div>`}
        <button class="button primary large" @click=${this.start}>Play</button>
        <div class="row">
          ${this.record()} <a class="button quiet" href="/watch">Watch the computer play</a>
        </div>
      </div>`;
  }

  private tagline(): string {
    const { rival, context } = this.plan;
    if (rival) return `${rival.name} scored ${rival.score}. Your turn.`;
    return context.opponent ? `Set ${context.opponent} a score to match.` : TAGLINES[this.mode];
  }

  private modeChip(mode: Mode): TemplateResult {
    const choose = (): void => navigate(`/?mode=${mode}`, { replace: true });
    return html`<button class="chip" aria-pressed=${mode === this.mode} @click=${choose}>
      ${MODE_NAMES[mode]}
    </button>`;
  }

  private record(): TemplateResult {
    const { bests, dailyDates } = this.device.snapshot;
    const mode = modeOf(this.plan);
    const streak = mode === 'daily' ? dailyStreak(dailyDates, todayUtc()) : 0;
    return streak > 0
      ? html`<span class="muted"><b>${streak}</b>-day streak</span>`
      : html`<span class="muted">Best <b>${bests[mode]?.score ?? 0}</b></span>`;
  }
}
