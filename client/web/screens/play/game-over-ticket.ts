import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../base/element.ts';
import { holdTaps } from '../../base/hold-taps.ts';
import { CLOSE_ICON, icon } from '../../base/icons.ts';
import { modeOf, modeTitle } from '../../../../shared/maze-game/play-modes.ts';
import { PLAY, WITHOUT_LEVELS } from '../../../../shared/words/en/play.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { listenToGamepads } from './input/gamepad.ts';
import type { Match } from './match.ts';

/** What a game came to, and what to do next. It emits `again` and `leave`. */
@customElement('game-over-ticket')
export class GameOverTicket extends AppElement {
  @property({ attribute: false }) match!: Match;
  @property({ type: Number }) previousBest = 0;
  @property({ type: Boolean }) isSaved = false;
  private readonly listening = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    holdTaps();
    const { signal } = this.listening;
    listenToGamepads({ steer: () => undefined, togglePause: () => this.emit('again') }, signal);
    void import('./ticket-stub.ts');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening.abort();
  }

  protected override firstUpdated(): void {
    this.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }

  private emit(type: 'again' | 'leave'): void {
    this.dispatchEvent(new Event(type, { bubbles: true }));
  }

  protected override render(): TemplateResult {
    const { plan, scene } = this.match;
    const { score, level, rules, tick } = scene.game;
    const facts = { mode: modeTitle(modeOf(plan)), level };
    const words = rules.lives > 0 ? PLAY : WITHOUT_LEVELS;
    return html`<div class="card slip" role="dialog" aria-labelledby="verdict" aria-describedby="final">
      <div class="stack">
        <button class="icon-button" aria-label=${say(PLAY.close)} @click=${() => this.emit('leave')}>
          ${icon(CLOSE_ICON)}
        </button>
        <div>
          ${
            plan.occasion?.result?.(this.match) ??
            html`<h2 id="verdict">${say(tick === rules.lastTick ? PLAY.timeUp : PLAY.gameOver)}</h2>
              <p id="final">${formatNumber(score)}</p>`
          }
          <p
            class="muted"
            .textContent=${plan.occasion?.facts?.(this.isSaved) ?? say(this.isSaved ? words.saved : words.saving, facts)}
          ></p>
        </div>
        <ticket-notes .match=${this.match} .previousBest=${this.previousBest}></ticket-notes>
        ${plan.occasion?.onward?.(this.match)}
        ${
          plan.occasion?.ways?.(this.match) ??
          html`<button class="button primary large" @click=${() => this.emit('again')}>
            ${say(PLAY.playAgain)}
          </button>`
        }
      </div>
      ${this.isSaved ? html`<ticket-stub class="stack" .match=${this.match}></ticket-stub>` : nothing}
    </div>`;
  }
}
