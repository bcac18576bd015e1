import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { GAME_OVER } from '../../../../shared/words/en/game-over.ts';
import { say } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import type { Match } from './match.ts';

/** What the ticket says between the score and Play again. */
@customElement('ticket-notes')
export class TicketNotes extends AppElement {
  @property({ attribute: false }) match!: Match;
  @property({ type: Number }) previousBest = 0;

  protected override render(): TemplateResult {
    const { match } = this;
    const isBest = match.scene.game.score > this.previousBest;
    return html`${isBest ? html`<span class="rosette">${say(GAME_OVER.newBest)}</span>` : nothing}
    ${match.plan.occasion?.goal?.(match)}`;
  }
}
