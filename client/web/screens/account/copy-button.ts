import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { RECOVERY } from '../../../../shared/words/en/recovery.ts';
import { say } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';

/** For a secret, which a share sheet would offer to other people. It fires `copied`. */
@customElement('copy-button')
export class CopyButton extends AppElement {
  @property() text = '';
  @state() private copiedText?: string;
  @state() private isRefused = false;

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text);
      this.copiedText = this.text;
      this.dispatchEvent(new Event('copied'));
    } catch {
      this.isRefused = true;
    }
  }

  protected override render(): TemplateResult {
    if (this.isRefused) return html`<small role="alert">${say(PAGES.copyByHand)}</small>`;
    return html`<button class="button" aria-live="polite" @click=${this.copy}>
      ${say(this.copiedText === this.text ? PAGES.copied : RECOVERY.copy)}
    </button>`;
  }
}
