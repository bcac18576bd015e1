import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { DeviceElement } from '../ui/device-element.ts';
import { icon, SHARE_ICON } from '../ui/icons.ts';
import { ticketStall } from '../ui/scenes.ts';
import './invitations.css';

/** The three ways to hand over an invitation: a QR code, a code to type and a link. */
@customElement('invitation-card')
export class InvitationCard extends DeviceElement {
  /** Missing until the server has heard of the invitation. */
  @property() code?: string;
  @property({ type: Number }) stake = 0;
  @state() private qrCode?: TemplateResult;
  @state() private isCopied = false;

  private get link(): string {
    return `${location.origin}/c/${this.code}`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('code') || !this.code) return;
    void this.perform(async () => (this.qrCode = (await import('./qr-code.ts')).qrCode(this.link)));
  }

  private share(): void {
    const text = `I scored ${this.stake} in Chomp Duel. Can you match it?`;
    // Closing the share sheet rejects too, and the link is on the page either way.
    navigator.share({ text, url: this.link }).catch(() => {});
  }

  private async copy(): Promise<void> {
    await navigator.clipboard.writeText(this.link);
    this.isCopied = true;
  }

  protected override render(): TemplateResult {
    if (!this.code) {
      return html`${ticketStall()}
        <p>
          Saved, with a stake of <b>${this.stake}</b>. Its link and code will be here after the next sync.
        </p>`;
    }
    return html`<p>The first friend to claim it plays for <b>${this.stake}</b>.</p>
      <div class="qr">${this.qrCode}</div>
      <p class="code">${this.code}</p>
      <small class="link">${this.link}</small>
      <div class="row">
        <button class="button primary" ?hidden=${!('share' in navigator)} @click=${this.share}>
          ${icon(SHARE_ICON)} Share
        </button>
        <button
          class="button mint"
          aria-live="polite"
          ?hidden=${!isSecureContext}
          @click=${() => this.perform(() => this.copy())}
        >
          ${this.isCopied ? 'Copied' : 'Copy link'}
        </button>
      </div>
      ${this.problemLine()}`;
  }
}
