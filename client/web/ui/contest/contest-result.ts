import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CONTEST } from '../../../../shared/words/en/contest.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { say } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import { icon } from '../../base/icons.ts';
import { REDUCED_MOTION } from '../../maze/maze-view.ts';
import { playerLink } from '../player-name.ts';
import { type Opponent, ownSide, rivalSide, type Side } from './sides.ts';
import './contest-result.css';

const COUNT_MS = 1100;
const STEP_MS = 30;
const CROWN_ICON = 'M4 19 2.5 7l5.5 5 4-8 4 8 5.5-5L20 19z';

/** How a contest came out for the player, in words. */
export interface Outcome {
  /** A win is `hopeful` until the server confirms it. `void` is a game that decided nothing. */
  kind: 'won' | 'hopeful' | 'lost' | 'tie' | 'void';
  headline: string;
  detail: string;
  /** How sure it is, where the server has the last word. */
  standing?: string;
}

/**
 * The head of a contest's ticket. Both scores climb together, so the lower stops first, and then it shows
 * who won. A tap or Escape skips the count, and a screen reader is told everything at once.
 */
@customElement('contest-result')
export class ContestResult extends AppElement {
  /** Either score is missing while it is sealed, or if nobody played it. */
  @property({ type: Number }) score?: number;
  @property({ attribute: false }) rival!: Opponent & { score?: number };
  @property({ attribute: false }) outcome!: Outcome;
  /** How far the count has come, from 0 to 1. */
  @state() private counted = REDUCED_MOTION.matches ? 1 : 0;
  private readonly counting = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    if ((this.score ?? this.rival.score) === undefined) this.counted = 1;
    if (this.counted === 1) return;
    const { signal } = this.counting;
    const startMs = performance.now();
    const timer = setInterval(() => this.countTo((performance.now() - startMs) / COUNT_MS), STEP_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    addEventListener('click', () => this.countTo(1), { signal, capture: true });
    addEventListener('keydown', ({ code }) => code === 'Escape' && this.countTo(1), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.counting.abort();
  }

  private countTo(share: number): void {
    this.counted = Math.min(1, share);
    if (this.counted === 1) this.counting.abort();
  }

  protected override render(): TemplateResult {
    const { score, rival } = this;
    const { kind, headline, detail, standing } = this.outcome;
    return html`<div class="result" data-outcome=${this.counted < 1 ? 'counting' : kind}>
      <h2 id="verdict" aria-live="polite" .textContent=${headline}></h2>
      <div id="final" class="sides">
        ${this.side(ownSide(), score, kind === 'won' || kind === 'hopeful')}
        ${this.side(rivalSide(rival), rival.score, kind === 'lost')}
      </div>
      <div class="detail" aria-live="polite">
        <p .textContent=${detail}></p>
        ${standing ? html`<p class="standing" .textContent=${standing}></p>` : nothing}
      </div>
    </div>`;
  }

  private side({ name, face, username }: Side, score: number | undefined, isWinner: boolean): TemplateResult {
    const eased = 1 - (1 - this.counted) ** 2;
    const count = Math.round(eased * Math.max(this.score ?? 0, this.rival.score ?? 0));
    const [shown, told] =
      score === undefined
        ? [say(CONTEST.noScore), say(CONTEST.noScoreTold)]
        : [Math.min(score, count), score].map(formatNumber);
    return html`<p class="side ${isWinner ? 'winner' : ''}">
      ${isWinner ? icon(CROWN_ICON) : nothing} ${face}
      <span class="name tight-name">${username ? playerLink(username) : name}</span>
      <b data-count=${shown} aria-hidden="true"></b>
      <span class="visually-hidden">${told}</span>
    </p>`;
  }
}
