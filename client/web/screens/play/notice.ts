import { html, nothing, type TemplateResult } from 'lit';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { NOTICES, VISIT } from '../../../../shared/words/en/visit.ts';
import { say } from '../../../../shared/words/say.ts';

/** Why there is no game at this address, and the ways on. */
export interface Notice {
  kind: 'notice';
  view: TemplateResult;
}

/** `particulars` say more than the reason's own text, and take its place. */
export function notice(
  reason: keyof typeof NOTICES,
  link?: { href: string; text: string },
  particulars = '',
): Notice {
  const { title, text } = NOTICES[reason];
  const view = html`<div class="notice">
    <h1>${say(title)}</h1>
    <p class="muted">${particulars || say(text)}</p>
    ${link ? html`<a class="button primary" href=${link.href}>${link.text}</a>` : nothing}
    <a class="button" href=${pageUrl('/')}>${say(VISIT.startScreen)}</a>
  </div>`;
  return { kind: 'notice', view };
}

export const unknownChallenge = (): Notice =>
  notice('unknownChallenge', { href: pageUrl('/challenges/received'), text: say(VISIT.yourChallenges) });
