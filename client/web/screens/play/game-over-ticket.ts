import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../base/element.ts';
import { CLOSE_ICON, icon } from '../../base/icons.ts';
import { MODE_NAMES, modeOf } from '../../../../shared/maze-game/play-modes.ts';
import { listenToGamepads } from './input/gamepad.ts';
import type { Match } from './match.ts';
import './game-over-ticket.css';

/** What a game came to, and what to do next. It emits `again` and `leave`. */
@customElement('game-over-ticket')
export class GameOverTicket extends AppElement {
  @property({ attribute: false }) match!: Match;
  @property({ type: Number }) previousBest = 0;
  @property({ type: Boolean }) isSaved = false;
  private readonly listening = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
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
    const { score, level } = scene.game;
    const { returnTo } = plan.context;
    const [headline, detail] = verdict(this.match);
    return html`<div class="slip" role="dialog" aria-labelledby="verdict" aria-describedby="final">
      <div class="stack">
        <button class="icon-button" aria-label="Close" @click=${() => this.emit('leave')}>
          ${icon(CLOSE_ICON)}
        </button>
        <div>
          <h2 id="verdict">${headline}</h2>
          <p id="final">
            ${score}${score > this.previousBest ? html`<span class="rosette">New best</span>` : nothing}
          </p>
          <p class="muted">
            ${MODE_NAMES[modeOf(plan)]} · Level ${level} · ${this.isSaved ? 'Saved' : 'Saving…'}
          </p>
          <p>${detail}</p>
        </div>
        <button class="button primary large" @click=${() => this.emit('again')}>Play again</button>
        ${returnTo ? html`<a class="button mint" href=${returnTo}>Back to the challenge</a>` : nothing}
      </div>
      ${this.isSaved ? html`<ticket-stub class="stack" .match=${this.match}></ticket-stub>` : nothing}
    </div>`;
  }
}

function verdict({ plan: { rival, context }, scene: { game } }: Match): [headline: string, detail: string] {
  if (!rival) return ['Game over', ''];
  const gap = rival.score - game.score;
  if (context.challengeId) {
    return gap > 0
      ? ['You lost', `${gap} short. ${rival.name} takes ${rival.score} points.`]
      : ['You won!', `You take ${rival.score} points from ${rival.name}.`];
  }
  return gap > 0
    ? ['Game over', `${gap} short of ${rival.score}.`]
    : ['You won the race!', `The score to match was ${rival.score}.`];
}
