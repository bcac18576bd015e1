import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LINK_CODE_MINUTES } from '../../../../shared/protocol/secret-codes.ts';
import { LINKING } from '../../../../shared/words/en/devices.ts';
import { say } from '../../../../shared/words/say.ts';
import { api } from '../../device/device.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import '../../ui/link-card.css';
import { qrCode } from '../../ui/qr-code.ts';
import './copy-button.ts';
import { linkAddress, type LinkCredentials } from './link-address.ts';
import './codes.css';

const LIFETIME_MS = LINK_CODE_MINUTES * 60_000;

/** Shows, on request, the code that signs in another device. */
@customElement('link-code')
export class LinkCode extends DeviceElement {
  /** False for the installed app on this same phone, which cannot scan it. */
  @property({ type: Boolean }) hasQr = true;
  @state() private shown?: LinkCredentials;
  private timer?: number;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  private async show(): Promise<void> {
    const { code } = await api('POST /auth/link-code');
    this.shown = { username: this.snapshot.account?.username ?? '', code };
    // By a timer and not by `expiresAt`, since this device's clock may be wrong.
    this.timer = setTimeout(() => {
      this.shown = undefined;
      this.problem = say(LINKING.expired);
    }, LIFETIME_MS);
  }

  protected override render(): TemplateResult {
    return html`<div class="stack" aria-busy=${this.isBusy}>
      <p class="warning">${say(LINKING.warning)}</p>
      ${
        this.shown
          ? this.code(this.shown)
          : html`${this.problemLine()}
              <button class="button mint" @click=${() => this.perform(() => this.show())}>
                ${say(LINKING.show)}
              </button>`
      }
    </div>`;
  }

  private code(shown: LinkCredentials): TemplateResult {
    return html`<div class="link-card" ?hidden=${!this.hasQr}>
        <div class="qr">${qrCode(location.origin + linkAddress(shown), say(LINKING.qrCode))}</div>
      </div>
      <p class="muted">${say(this.hasQr ? LINKING.steps : LINKING.stepsInApp)}</p>
      <p class="centred" role="alert" translate="no">
        <b>${shown.username}</b><code class="secret" dir="ltr">${shown.code}</code>
      </p>
      <copy-button .text=${shown.code}></copy-button>
      <small class="centred">${say(LINKING.lasts, { count: LINK_CODE_MINUTES })}</small>`;
  }
}
