import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../../base/element.ts';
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

  private get link(): string {
    return `${location.origin}/c/${this.code}`;
  }

  protected override render(): TemplateResult {
    if (!this.code) {
      return html`${ticketStall()}
        <p>
          Saved, with a stake of <b>${this.stake}</b>. Its link and code will be here after the next sync.
        </p>`;
    }
    return html`<p>The first friend to claim it plays for <b>${this.stake}</b>.</p>
      <div class="qr">${qrCode(this.link)}</div>
      <p class="code">${this.code}</p>
      <small class="link">${this.link}</small>
      <share-button
        label="Share link"
        .text=${`I scored ${this.stake} in Chomp Duel. Can you match it? ${this.link}`}
      ></share-button>`;
  }
}
