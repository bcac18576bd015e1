import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { say } from '../../../../../shared/words/say.ts';
import { AppElement } from '../../../base/element.ts';
import { type ChallengeView, findChallenge } from '../../../device/device.ts';
import { Stored } from '../../../device/stored.ts';
import { explanation } from '../../challenges/wording.ts';

/** On an attempt's pause sheet: `usual`, unless something has happened to the challenge. */
@customElement('attempt-note')
export class AttemptNote extends AppElement {
  @property() challengeId = '';
  @property() usual = '';
  private readonly challenge = new Stored(this, findChallenge, () => [this.challengeId]);

  protected override render(): TemplateResult | typeof nothing {
    const { value, isRead } = this.challenge;
    if (!isRead) return nothing;
    const news = value && newsOf(value);
    return html`<span class=${news ? 'problem' : ''} .textContent=${news ?? this.usual}></span>`;
  }
}

function newsOf(challenge: ChallengeView): string | undefined {
  const { kind, warning, cause } = challenge.result;
  if (kind === 'accepted' || kind === 'open') return warning && explanation(challenge);
  if (cause === 'attempt' || cause === 'elsewhere') return say(CONTEST.settledMeanwhile);
  return say(
    kind === 'cancelled' || kind === 'declined' ? CONTEST.calledOffMeanwhile : CONTEST.overMeanwhile,
  );
}
