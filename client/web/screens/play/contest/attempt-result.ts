import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { say } from '../../../../../shared/words/say.ts';
import { AppElement } from '../../../base/element.ts';
import type { Rival } from '../plan.ts';
import type { Outcome } from './outcome.ts';
import './contest-result.ts';

/** The result of an attempt at a challenge. */
@customElement('attempt-result')
export class AttemptResult extends AppElement {
  @property() challengeId = '';
  @property({ type: Number }) score = 0;
  @property({ attribute: false }) rival!: Rival;

  protected override render(): TemplateResult {
    const { score, rival } = this;
    const { name, score: stake } = rival;
    const outcome: Outcome =
      score < stake
        ? {
            kind: 'lost',
            headline: say(CONTEST.lost),
            detail: say(CONTEST.theyTake, { gap: stake - score, name, stake }),
          }
        : { kind: 'won', headline: say(CONTEST.won), detail: say(CONTEST.youTake, { name, stake }) };
    return html`<contest-result .score=${score} .rival=${rival} .outcome=${outcome}></contest-result>`;
  }
}
