import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { PAGES } from '../../../shared/words/en/pages.ts';
import { say } from '../../../shared/words/say.ts';
import { AppElement } from '../base/element.ts';
import { icon, SHARE_ICON } from '../base/icons.ts';
import './share-button.css';

/** Opens the share sheet. Where there is none, it shows the text, ready to copy. */
@customElement('share-button')
export class ShareButton extends AppElement {
  @property() label = say(PAGES.share);
  @property() text = '';
  @state() private isShown = false;
  @state() private isCopied = false;

  private async share(): Promise<void> {
    // Closing the sheet rejects, and needs no answer.
    if (navigator.share) return navigator.share({ text: this.text }).catch(() => undefined);
    this.isShown = true;
    this.isCopied =
      (await navigator.clipboard?.writeText(this.text).then(
        () => true,
        () => false,
      )) ?? false;
  }

  protected override render(): TemplateResult {
    return html`<button class="button" @click=${this.share}>
        ${icon(SHARE_ICON)} ${this.isCopied ? say(PAGES.copied) : this.label}
      </button>
      ${this.isShown ? html`<p class="shared-text">${this.text}</p>` : nothing}`;
  }
}
