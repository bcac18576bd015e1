import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { INSTALL } from '../../../../shared/words/en/install.ts';
import { say } from '../../../../shared/words/say.ts';
import { DOWNLOAD_ICON, icon } from '../../base/icons.ts';
import { InstallElement } from './install-element.ts';
import { canPromptInstall, isInstalled, promptInstall } from './install-offer.ts';

/** In the top bar: one tap where the browser offers it, and on other phones a link to the steps. */
@customElement('install-button')
export class InstallButton extends InstallElement {
  protected override render(): TemplateResult | undefined {
    if (canPromptInstall()) {
      return html`<button
        class="icon-button"
        aria-label=${say(INSTALL.install)}
        title=${say(INSTALL.install)}
        @click=${promptInstall}
      >
        ${icon(DOWNLOAD_ICON)}
      </button>`;
    }
    if (isInstalled() || !isSecureContext || !matchMedia('(pointer: coarse)').matches) return undefined;
    return html`<a class="icon-button" href=${pageUrl('/settings')} aria-label=${say(INSTALL.how)}
      >${icon(DOWNLOAD_ICON)}</a
    >`;
  }
}
