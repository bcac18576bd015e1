import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { INSTALL } from '../../../../shared/words/en/install.ts';
import { say, sayWith } from '../../../../shared/words/say.ts';
import { DOWNLOAD_ICON, icon, SHARE_ICON } from '../../base/icons.ts';
import { adoptStrayRuns } from '../../device/device.ts';
import '../account/fold-out.ts';
import { accountLinks, accountUrl } from '../account/links.ts';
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
    return html`<p>
        <b>${say(INSTALL.apple)}</b><br />${sayWith(INSTALL.appleSteps, { shareIcon: icon(SHARE_ICON) })}
      </p>
      ${this.bringingRuns()}
      <p><b>${say(INSTALL.elsewhere)}</b><br />${say(INSTALL.otherSteps)}</p>`;
  }

  /** The installed app starts with empty storage, so runs reach it only through an account. */
  private bringingRuns(): TemplateResult | undefined {
    const { account, connection, waiting, strayRuns } = this.snapshot;
    const warn = (text: string, remedy?: TemplateResult): TemplateResult =>
      html`<p class="problem">${text}</p>
        ${remedy} ${this.problemLine()}`;
    if (!account || connection === 'signed-out') {
      if (waiting === 0) return undefined;
      const signIn = html`<a class="button mint" href=${accountUrl('/login')}>${say(ACCOUNT.signIn)}</a>`;
      return warn(
        say(INSTALL.signInFirst),
        account ? signIn : html`<div class="row">${accountLinks()}</div>`,
      );
    }
    if (strayRuns > 0) {
      const keep = html`<button class="button mint" @click=${() => this.perform(adoptStrayRuns)}>
        ${say(INSTALL.bringRuns, { count: strayRuns })}
      </button>`;
      return warn(say(INSTALL.adoptFirst), keep);
    }
    if (waiting > 0) return warn(say(INSTALL.syncFirst));
    return html`<fold-out
      .label=${say(INSTALL.opensSignedOut)}
      .content=${html`<link-code .hasQr=${false}></link-code>`}
    ></fold-out>`;
  }
}
