import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { INVITATION } from '../../../../../shared/words/en/invitation.ts';
import { say, sayWith } from '../../../../../shared/words/say.ts';
import { AppElement } from '../../../base/element.ts';
import { boldNumber } from '../../../ui/figures.ts';
import { linkCard } from '../../../ui/link-card.ts';
import { ticketStall } from '../../../ui/scenes.ts';

/** An invitation, ready to be handed over. */
@customElement('invitation-card')
export class InvitationCard extends AppElement {
  /** Missing until the server has heard of the invitation. */
  @property() code?: string;
  @property({ type: Number }) stake = 0;

  protected override render(): TemplateResult {
    const { code, stake } = this;
    if (!code) {
      return html`${ticketStall()}
        <p>${sayWith(INVITATION.unsynced, { stake: boldNumber(stake) })}</p>`;
    }
    const link = location.origin + pageUrl('/c/:code', { code });
    return html`<p>${sayWith(INVITATION.terms, { stake: boldNumber(stake) })}</p>
      ${linkCard(code, link, say(INVITATION.dare, { stake, link }))}`;
  }
}
