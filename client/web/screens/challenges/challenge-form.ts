import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Run } from '../../../../shared/maze-game/run.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CHALLENGES } from '../../../../shared/words/en/challenges.ts';
import { say } from '../../../../shared/words/say.ts';
import { accountLinks } from '../account/links.ts';
import { randomId, save } from '../../device/device.ts';
import { navigate } from '../../base/router.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { icon, SHARE_ICON } from '../../base/icons.ts';
import './opponent-form.ts';

/** Stakes one of the player's saved runs on a friend, by name or by invitation. */
@customElement('challenge-form')
export class ChallengeForm extends DeviceElement {
  @property({ attribute: false }) run!: Run;
  /** A name to start with, for a rematch. */
  @property() opponent?: string;

  /** Opens this run's unclaimed invitation, and makes one first if there is none. */
  private async invite(): Promise<void> {
    const runId = this.run.id;
    const unclaimed = this.snapshot.challenges.find(
      (challenge) => challenge.runId === runId && challenge.to === null && challenge.state === 'open',
    );
    const challengeId = unclaimed?.id ?? randomId();
    if (!unclaimed) await save({ type: 'challenge.send', challengeId, runId, to: null });
    navigate(pageUrl('/challenges/:id', { id: challengeId }));
  }

  protected override render(): TemplateResult {
    const { id, score } = this.run;
    if (score === 0) return html`<p class="muted">${say(CHALLENGES.nothingToStake)}</p>`;
    if (!this.snapshot.account) {
      return html`<p class="muted">${say(CHALLENGES.guestOffer, { score })}</p>
        <div class="row">${accountLinks(pageUrl('/runs/:id', { id }))}</div>`;
    }
    return html`<opponent-form .runId=${id} .opponent=${this.opponent ?? ''}></opponent-form>
      <button class="button quiet" @click=${() => this.perform(() => this.invite())}>
        ${icon(SHARE_ICON)} ${say(CHALLENGES.invite)}
      </button>
      ${this.problemLine()}`;
  }
}
