import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { INSTALL } from '../../../../shared/words/en/install.ts';
import { say, sayWith } from '../../../../shared/words/say.ts';
import { DOWNLOAD_ICON, icon, SHARE_ICON } from '../../base/icons.ts';
import { InstallElement } from './install-element.ts';
import { canPromptInstall, isInstalled, promptInstall } from './install-offer.ts';

@customElement('install-card')
export class InstallCard extends InstallElement {
  protected override render(): TemplateResult | undefined {
    if (isInstalled()) return undefined;
    return html`<section class="booth stack">
      <h2>${say(INSTALL.title)}</h2>
      <p class="muted">${say(INSTALL.why)}</p>
      ${this.steps()}
    </section>`;
  }

  private steps(): TemplateResult {
    if (!isSecureContext) return html`<p>${say(INSTALL.needsHttps)}</p>`;
    if (canPromptInstall()) {
      return html`<button class="button primary" @click=${promptInstall}>
        ${icon(DOWNLOAD_ICON)} ${say(INSTALL.install)}
      </button>`;
    }
    const { account, waiting } = this.snapshot;
    return html`<p>
        <b>${say(INSTALL.apple)}</b><br />${sayWith(INSTALL.appleSteps, { shareIcon: icon(SHARE_ICON) })}
      </p>
      <p class="problem" ?hidden=${waiting === 0}>
        ${say(account ? INSTALL.syncFirst : INSTALL.registerFirst)}
      </p>
      <p><b>${say(INSTALL.elsewhere)}</b><br />${say(INSTALL.otherSteps)}</p>`;
  }
}
