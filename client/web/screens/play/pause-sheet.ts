import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { PLAY } from '../../../../shared/words/en/play.ts';
import { say } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import { holdTaps } from '../../base/hold-taps.ts';
import { GUARD } from '../../base/router.ts';
import type { GameClock } from './game-clock.ts';
import type { Match } from './match.ts';
import './pause-sheet.css';

/** Give up is at the top, far from where a thumb was steering and from Resume. It emits `leave`. */
@customElement('pause-sheet')
export class PauseSheet extends AppElement {
  @property({ attribute: false }) match!: Match;
  @property({ attribute: false }) clock!: GameClock;
  @state() private isAsking = false;

  private readonly address = location.href;

  override connectedCallback(): void {
    super.connectedCallback();
    if (history.state === GUARD) addEventListener('popstate', this.goBack);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('popstate', this.goBack);
  }

  /** Back has only popped the game's guard, and would seem to have done nothing. */
  private readonly goBack = (): void => {
    if (location.href === this.address) this.dispatchEvent(new Event('leave', { bubbles: true }));
  };

  protected override updated(): void {
    holdTaps();
    this.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }

  private giveUp(): void {
    if (this.match.plan.occasion?.stakes?.(this.match) && !this.isAsking) this.isAsking = true;
    else this.clock.end();
  }

  protected override render(): TemplateResult {
    const { match, isAsking } = this;
    return html`<div class="card stack" role="dialog" aria-labelledby="paused">
      <header>
        <h2 id="paused" .textContent=${say(isAsking ? PLAY.sureToGiveUp : PLAY.paused)}></h2>
        <button class="button ${isAsking ? 'danger' : ''}" @click=${this.giveUp}>${say(PLAY.giveUp)}</button>
      </header>
      <pause-notes class="stack" .match=${match} .isAsking=${isAsking}></pause-notes>
      <button class="button primary large" @click=${() => this.clock.resume()}>${say(PLAY.resume)}</button>
    </div>`;
  }
}
