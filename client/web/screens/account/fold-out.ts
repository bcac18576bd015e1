import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../base/element.ts';

/** One of the account's settings. Its content exists only while it is open, so a closed one asks nothing of the server. */
@customElement('fold-out')
export class FoldOut extends AppElement {
  @property() label = '';
  @property({ attribute: false }) content?: TemplateResult;
  @property({ type: Boolean }) isOpen = false;

  /** One that starts open is what the player came for. A frame later, the page has been put at its top. */
  protected override firstUpdated(): void {
    if (this.isOpen) requestAnimationFrame(() => this.scrollIntoView({ block: 'center' }));
  }

  private follow({ target }: Event): void {
    this.isOpen = (target as HTMLDetailsElement).open;
  }

  protected override render(): TemplateResult {
    return html`<details name="account" ?open=${this.isOpen} @toggle=${this.follow}>
      <summary>${this.label}</summary>
      ${this.isOpen ? this.content : ''}
    </details>`;
  }
}
