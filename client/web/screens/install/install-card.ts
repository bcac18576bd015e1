import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DOWNLOAD_ICON, icon, SHARE_ICON } from '../../base/icons.ts';
import { InstallElement } from './install-element.ts';
import { canPromptInstall, isInstalled, promptInstall } from './install-offer.ts';

@customElement('install-card')
export class InstallCard extends InstallElement {
  protected override render(): TemplateResult | undefined {
    if (isInstalled()) return undefined;
    return html`<section class="booth stack">
      <h2>Put it on your home screen</h2>
      <p class="muted">It opens at once, fills the screen and plays with no network.</p>
      ${this.steps()}
    </section>`;
  }

  private steps(): TemplateResult {
    if (!isSecureContext)
      return html`<p>Browsers install only from an HTTPS address. Ask your host for one.</p>`;
    if (canPromptInstall()) {
      return html`<button class="button primary" @click=${promptInstall}>
        ${icon(DOWNLOAD_ICON)} Install
      </button>`;
    }
    const { account, waiting } = this.snapshot;
    return html`<p>
        <b>iPhone and iPad:</b> in Safari, tap ${icon(SHARE_ICON)} Share, then Add to Home Screen.
      </p>
      <p class="problem" ?hidden=${waiting === 0}>
        There, the app starts with empty storage. To bring your runs, first
        ${account ? 'let them sync' : 'register and let them sync'}.
      </p>
      <p><b>Elsewhere:</b> look for Install in the browser's menu.</p>`;
  }
}
