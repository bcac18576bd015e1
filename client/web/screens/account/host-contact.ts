import { html, type TemplateResult } from 'lit';
import { RECOVERY } from '../../../../shared/words/en/recovery.ts';
import { sayWith } from '../../../../shared/words/say.ts';

/** Whatever the host gave as `--contact`. It is text, even if it looks like a link. */
export function hostContact(text: string | undefined): TemplateResult | undefined {
  if (!text) return undefined;
  const contact = html`<bdi class="contact" translate="no">${text}</bdi>`;
  return html`<p class="muted">${sayWith(RECOVERY.contact, { contact })}</p>`;
}
