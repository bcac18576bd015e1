import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../../base/element.ts';
import { findChallenge } from '../../../device/device.ts';
import { Stored } from '../../../device/stored.ts';
import type { Rival } from '../plan.ts';
import { attemptOutcome } from './outcome.ts';
import './contest-result.ts';

/** The result of an attempt. It follows the challenge, so it changes when the server confirms or overrules it. */
@customElement('attempt-result')
export class AttemptResult extends AppElement {
  @property() challengeId = '';
  @property({ type: Number }) score = 0;
  @property({ attribute: false }) rival!: Rival;
  private readonly challenge = new Stored(this, findChallenge, () => [this.challengeId]);

  protected override render(): TemplateResult {
    const { score, rival } = this;
    const outcome = attemptOutcome(score, this.challenge.value);
    return html`<contest-result .score=${score} .rival=${rival} .outcome=${outcome}></contest-result>`;
  }
}
