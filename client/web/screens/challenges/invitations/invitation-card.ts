import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { INVITATION } from '../../../../../shared/words/en/invitation.ts';
import { say, sayWith } from '../../../../../shared/words/say.ts';
import { AppElement } from '../../../base/element.ts';
import { boldNumber } from '../../../ui/figures.ts';
import { ticketStall } from '../../../ui/scenes.ts';
import '../../../ui/share-button.ts';
import { qrCode } from './qr-code.ts';
import './invitations.css';

/** The three ways to hand over an invitation: a QR code, a code to type and a link. */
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
      <div class="qr">${qrCode(link)}</div>
      <p class="code">${code}</p>
      <small class="link">${link}</small>
      <share-button
        label=${say(INVITATION.shareLink)}
        .text=${say(INVITATION.dare, { stake, link })}
      ></share-button>`;
  }
}
