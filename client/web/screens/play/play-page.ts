import { html, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { emptyRun } from '../../../../shared/maze-game/run.ts';
import { randomId } from '../../../../sw/store/random-id.ts';
import { getSnapshot, subscribe } from '../../device/snapshot.ts';
import { holdTaps } from '../../base/hold-taps.ts';
import { navigate } from '../../base/router.ts';
import { speaker } from '../../sound/speaker.ts';
import { AppElement } from '../../base/element.ts';
import { type FreeMode, MODES, modeOf } from '../../../../shared/maze-game/play-modes.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { PLAY } from '../../../../shared/words/en/play.ts';
import { say } from '../../../../shared/words/say.ts';
import { dropGuard } from './guard-play.ts';
import { Match } from './match.ts';
import { freePlan, type Plan } from './plan.ts';
import type { Visit } from './visit.ts';
import './game-screen.ts';
import './start-screen.ts';
import './play-page.css';

/** Decides what is on screen: the start screen, a game, or why there is none. */
@customElement('play-page')
export class PlayPage extends AppElement {
  @property() search = '';
  /** Undefined while the address is being worked out. */
  @state() private visit?: Visit;
  @state() private match?: Match;
  private unsubscribe?: () => void;
  private latestLookUp?: symbol;
  /** Until the first address has been worked out. After that, no game opens unasked. */
  private isArriving = true;

  override connectedCallback(): void {
    super.connectedCallback();
    let wasReady = getSnapshot().ready;
    // A notice may be waiting for something that a sync brings.
    this.unsubscribe = subscribe(({ ready }) => {
      if (ready !== wasReady || this.visit?.kind === 'notice') void this.lookUpVisit();
      wasReady = ready;
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unsubscribe?.();
    this.latestLookUp = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('search')) return;
    const needsStorage = [...this.query.keys()].some((key) =>
      [
        'challenge',
        'duel',
        'opponent',
        'race',
        'pilot',
        'practise',
        'round',
        'rematch',
        'resume',
        'stage',
        'then',
      ].includes(key),
    );
    this.leaveMatch();
    this.visit = needsStorage ? undefined : { kind: 'start' };
    void this.lookUpVisit();
  }

  private get query(): URLSearchParams {
    return new URLSearchParams(this.search);
  }

  private get mode(): FreeMode {
    return MODES.find((mode) => mode === this.query.get('mode')?.toLowerCase()) ?? 'classic';
  }

  private async lookUpVisit(): Promise<void> {
    if (!getSnapshot().ready) return;
    const lookUp = (this.latestLookUp = Symbol());
    const { planVisit } = await import('./visit.ts');
    const visit = await planVisit(this.query, freePlan(this.mode), this.isArriving);
    if (lookUp !== this.latestLookUp || this.match) return;
    this.isArriving = false;
    this.visit = visit;
    if (visit.kind === 'game') this.match = new Match(visit.plan, visit.soFar, visit.paused);
  }

  private play(plan: Plan): void {
    speaker?.wakeSound();
    this.isArriving = false;
    this.visit = { kind: 'start' };
    this.match = new Match(plan, emptyRun({ ...plan, id: randomId() }));
  }

  private playAgain({ plan }: Match): void {
    this.play(plan.occasion ? (plan.occasion.again?.() ?? plan) : freePlan(modeOf(plan) ?? 'classic'));
  }

  private leaveMatch(): void {
    if (this.match) this.match.isLeft = true;
    this.match = undefined;
  }

  private async showStartScreen({ plan }: Match): Promise<void> {
    holdTaps();
    await dropGuard();
    this.leaveMatch();
    this.visit = { kind: 'start' };
    const mode = MODES.find((offered) => offered === modeOf(plan)) ?? 'classic';
    navigate(plan.occasion?.home ?? pageUrl('/', { mode: mode === 'classic' ? undefined : mode }), {
      replace: true,
    });
  }

  protected override render(): unknown {
    const { match, visit } = this;
    if (match) {
      return keyed(
        match,
        html`<game-screen
          .match=${match}
          @again=${() => this.playAgain(match)}
          @leave=${() => this.showStartScreen(match)}
        ></game-screen>`,
      );
    }
    if (visit?.kind === 'start') {
      return html`<start-screen
        .mode=${this.mode}
        .given=${visit.plan}
        @start=${(event: CustomEvent<Plan>) => this.play(event.detail)}
      ></start-screen>`;
    }
    return visit?.kind === 'notice'
      ? visit.view
      : html`<div class="notice"><h1 class="muted">${say(PLAY.settingUp)}</h1></div>`;
  }
}
