import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { PAGES } from '../../../shared/words/en/pages.ts';
import { say } from '../../../shared/words/say.ts';
import { AppElement } from '../base/element.ts';
import { icon, SHARE_ICON } from '../base/icons.ts';
import './share-button.css';

type Outcome = 'shared' | 'copied' | 'refused';

/** Either feature may be missing, or be refused. */
async function handOver(text: string): Promise<Outcome> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    // The player closed the sheet, or tapped again while it was opening.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return 'shared';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'refused';
  }
}

/** Opens the share sheet. Failing that it copies the text, and failing that shows it to be copied by hand. */
@customElement('share-button')
export class ShareButton extends AppElement {
  @property() label = say(PAGES.share);
  @property() text = '';
  @state() private outcome?: Outcome;

  private async share(): Promise<void> {
    this.outcome = await handOver(this.text);
  }

  protected override render(): TemplateResult {
    const { outcome } = this;
    return html`<button class="button" aria-live="polite" @click=${this.share}>
        ${icon(SHARE_ICON)} ${outcome === 'copied' ? say(PAGES.copied) : this.label}
      </button>
      ${outcome === 'refused' ? html`<p class="muted" role="alert">${say(PAGES.copyByHand)}</p>` : nothing}
      ${outcome && outcome !== 'shared' ? html`<p class="shared-text">${this.text}</p>` : nothing}`;
  }
}
