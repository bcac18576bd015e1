import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Run } from '../../../../shared/maze-game/run.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CHALLENGES } from '../../../../shared/words/en/challenges.ts';
import { PACE } from '../../../../shared/words/en/pace.ts';
import { SEALS } from '../../../../shared/words/en/seals.ts';
import { say, sayWith } from '../../../../shared/words/say.ts';
import { accountLinks } from '../account/links.ts';
import { addressOfRun, challengesOfRun, findSealing, randomId, save, Stored } from '../../device/device.ts';
import { navigate } from '../../base/router.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { icon, SHARE_ICON } from '../../base/icons.ts';
import './challenge-form.css';

/** Stakes one of the player's saved runs on a friend, by name or by invitation. */
@customElement('challenge-form')
export class ChallengeForm extends DeviceElement {
  @property({ attribute: false }) run!: Run;
  /** A name to start with, for a rematch. */
  @property() opponent?: string;
  /** Where a guest lands after registering, if not at this form on the run's page. */
  @property() returnTo?: string;
  private readonly address = new Stored(this, addressOfRun, () => [this.run]);
  private readonly sealing = new Stored(this, findSealing, () => [this.run.id]);

  /** Opens this run's unclaimed invitation, and makes one first if there is none. */
  private async invite(): Promise<void> {
    const { id: runId, score: stake } = this.run;
    const unclaimed = (await challengesOfRun(runId)).find(({ to, state }) => to === null && state === 'open');
    const challengeId = unclaimed?.id ?? randomId();
    if (!unclaimed) await save({ type: 'challenge.send', challengeId, runId, stake, to: null });
    navigate(pageUrl('/challenges/:id', { id: challengeId }));
  }

  protected override willUpdate(): void {
    // It comes with the account's screens. Without those there is still the invitation.
    if (this.snapshot.account) import('./opponent-form.ts').catch(() => {});
  }

  protected override render(): TemplateResult {
    const { id, score, relaxed } = this.run;
    if ((this.address.value ?? id) !== id) return html`<p class="muted">${say(CHALLENGES.setAside)}</p>`;
    const { value: contest } = this.sealing;
    if (contest) {
      return html`<p class="muted">${say(SEALS.sealedRun)}</p>
        <a class="button quiet" href=${contest}>${say(SEALS.seeWhy)}</a>`;
    }
    if (relaxed) return html`<p class="muted">${say(PACE.cannotStake)}</p>`;
    if (score === 0) return html`<p class="muted">${say(CHALLENGES.nothingToStake)}</p>`;
    if (!this.snapshot.account) {
      return html`<p class="muted">${say(CHALLENGES.guestOffer, { score })}</p>
        <div class="row">${accountLinks(this.returnTo ?? pageUrl('/runs/:id', { id, stake: '' }))}</div>`;
    }
    const duel = html`<a href=${pageUrl('/duels', { opponent: this.opponent })}>${say(CHALLENGES.aDuel)}</a>`;
    return html`<opponent-form .runId=${id} .stake=${score} .opponent=${this.opponent ?? ''}></opponent-form>
      <button class="button quiet" @click=${() => this.perform(() => this.invite())}>
        ${icon(SHARE_ICON)} ${say(CHALLENGES.invite)}
      </button>
      ${this.problemLine()}
      <small class="difference">${sayWith(CHALLENGES.difference, { duel })}</small>`;
  }
}
