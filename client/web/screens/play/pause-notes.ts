import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { VISIT } from '../../../../shared/words/en/visit.ts';
import { say } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import { musicChoice, padChoice, soundChoice } from '../../ui/choices.ts';
import { gameTitle } from './game-title.ts';
import type { Match } from './match.ts';
import './pause-notes.css';

/** The middle of the pause sheet: which game this is, the way out of it, and a few settings. */
@customElement('pause-notes')
export class PauseNotes extends AppElement {
  @property({ attribute: false }) match!: Match;
  @state() private name = '';

  override connectedCallback(): void {
    super.connectedCallback();
    void gameTitle(this.match.plan).then((name) => (this.name = name));
  }

  private leave(): void {
    this.dispatchEvent(new Event('leave', { bubbles: true }));
  }

  protected override render(): TemplateResult {
    const { stakes } = this.match.plan.occasion ?? {};
    return html`<div class="stack">
        <p class="muted"><b>${this.name}</b> ${say(stakes ? VISIT.attemptIsSaved : VISIT.scoreStands)}</p>
        <button class="button" @click=${this.leave}>${say(VISIT.leave)}</button>
      </div>
      <div class="stack">${soundChoice()} ${musicChoice()} ${padChoice()}</div>`;
  }
}
