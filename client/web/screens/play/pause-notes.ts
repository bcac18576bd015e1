import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { VISIT } from '../../../../shared/words/en/visit.ts';
import { say } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import { musicChoice, padChoice, soundChoice } from '../../ui/choices.ts';
import { gameTitle } from './game-title.ts';
import type { Match } from './match.ts';
import { paceNotes } from './pace-notes.ts';
import './pause-notes.css';

/** The middle of the pause sheet: which game this is, the way out of it, and a few settings. */
@customElement('pause-notes')
export class PauseNotes extends AppElement {
  @property({ attribute: false }) match!: Match;
  /** Give up has been pressed once, so it says only what that would cost. */
  @property({ type: Boolean }) isAsking = false;
  @state() private name = '';

  override connectedCallback(): void {
    super.connectedCallback();
    void gameTitle(this.match.plan).then((name) => (this.name = name));
  }

  private leave(): void {
    this.dispatchEvent(new Event('leave', { bubbles: true }));
  }

  private note(usual = ''): unknown {
    return this.match.plan.occasion?.attempt?.note?.(usual) ?? usual;
  }

  protected override render(): TemplateResult {
    const stakes = this.match.plan.occasion?.stakes?.(this.match);
    if (this.isAsking) return html`<p role="alert">${this.note(stakes)}</p>`;
    return html`<div class="stack">
        <p class="muted">
          <b>${this.name}</b> ${this.note(say(stakes ? VISIT.attemptIsSaved : VISIT.scoreStands))}
        </p>
        <button class="button" @click=${this.leave}>${say(VISIT.leave)}</button>
      </div>
      <div class="stack" @change=${() => this.requestUpdate()}>
        ${soundChoice()} ${musicChoice()} ${padChoice()} ${paceNotes(this.match)}
      </div>`;
  }
}
