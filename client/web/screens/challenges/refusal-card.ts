import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CHALLENGES } from '../../../../shared/words/en/challenges.ts';
import { DUEL } from '../../../../shared/words/en/duel.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { REFUSED_CHANGES as REFUSED } from '../../../../shared/words/en/refused-changes.ts';
import { explain } from '../../../../shared/words/reasons.ts';
import { say } from '../../../../shared/words/say.ts';
import { addressOfSetAside } from '../../../../sw/store/set-aside.ts';
import { dismiss, type OutboxItem, retry } from '../../device/device.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import './duels/rename-form.ts';
import './opponent-form.ts';
import { refusalTitle } from './refusal-title.ts';
import { remedyFor } from './remedies.ts';

/** A change that the server refused, with the reason, and a way to put it right where there is one. */
@customElement('refusal-card')
export class RefusalCard extends DeviceElement {
  @property({ attribute: false }) item!: OutboxItem;

  protected override render(): TemplateResult {
    const { id } = this.item.mutation;
    return html`<section class="card stack">
      <h2>${refusalTitle(this.item)}</h2>
      ${this.details()} ${this.problemLine()}
      <button class="button quiet" @click=${() => this.performAndHold(() => dismiss(id))}>
        ${say(CHALLENGES.dismiss)}
      </button>
    </section>`;
  }

  private details(): TemplateResult {
    const { mutation, problem, challenge, duel } = this.item;
    const remedy = remedyFor(this.item);
    if (mutation.type === 'challenge.send' && remedy === 'rename') {
      const { id, runId, stake, to } = mutation;
      return html`<opponent-form
        .runId=${runId}
        .stake=${stake}
        .opponent=${to ?? ''}
        .sendId=${id}
      ></opponent-form>`;
    }
    const toDuel =
      duel && html`<a class="button" href=${pageUrl('/duels/:id', { id: duel.id })}>${say(DUEL.see)}</a>`;
    if (duel?.refusal)
      return html`${this.problemLine(explain(duel.refusal))}
        <duel-rename-form .duel=${duel}></duel-rename-form> ${toDuel}`;
    if (mutation.type === 'run.record' && problem?.code === 'id_taken') {
      const href = pageUrl('/runs/:id', { id: addressOfSetAside(mutation.run) });
      return html`${this.problemLine(say(REFUSED.playedElsewhere))}
        <a class="button" href=${href}>${say(REFUSED.watch)}</a>`;
    }
    const isClaimed = mutation.type === 'challenge.cancel' && challenge?.to;
    return html`${this.problemLine(isClaimed ? say(REFUSED.challengeStands) : problem && explain(problem))}
    ${challenge && html`<a class="button" href=${pageUrl('/challenges/:id', { id: challenge.id })}>${say(REFUSED.seeChallenge)}</a>`}
    ${toDuel}
    ${remedy === 'retry' ? html`<button class="button" @click=${() => this.performAndHold(() => retry(mutation.id))}>${say(PAGES.tryAgain)}</button>` : ''}`;
  }
}
