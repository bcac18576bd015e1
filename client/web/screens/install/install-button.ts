import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DOWNLOAD_ICON, icon } from '../../base/icons.ts';
import { InstallElement } from './install-element.ts';
import { canPromptInstall, isInstalled, promptInstall } from './install-offer.ts';

/** In the top bar: one tap where the browser offers it, and on other phones a link to the steps. */
@customElement('install-button')
export class InstallButton extends InstallElement {
  protected override render(): TemplateResult | undefined {
    if (canPromptInstall()) {
      return html`<button class="icon-button" aria-label="Install" title="Install" @click=${promptInstall}>
        ${icon(DOWNLOAD_ICON)}
      </button>`;
    }
    if (isInstalled() || !isSecureContext || !matchMedia('(pointer: coarse)').matches) return undefined;
    return html`<a class="icon-button" href="/settings" aria-label="How to install"
      >${icon(DOWNLOAD_ICON)}</a
    >`;
  }
}
