import { html, nothing, type TemplateResult } from 'lit';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { SEALS } from '../../../../shared/words/en/seals.ts';
import { NOTICES, VISIT } from '../../../../shared/words/en/visit.ts';
import { say } from '../../../../shared/words/say.ts';

/** Why there is no game at this address, and the ways on. */
export interface Notice {
  kind: 'notice';
  view: TemplateResult;
}

interface Link {
  href: string;
  text: string;
}

/** `particulars` say more than the reason's own text, and take its place. */
export function notice(reason: keyof typeof NOTICES, link?: Link, particulars = ''): Notice {
  const { title, text } = NOTICES[reason];
  return show(say(title), particulars || say(text), link);
}

function show(title: string, text: string, link?: Link): Notice {
  const view = html`<div class="notice">
    <h1>${title}</h1>
    <p class="muted">${text}</p>
    ${link ? html`<a class="button primary" href=${link.href}>${link.text}</a>` : nothing}
    <a class="button" href=${pageUrl('/')}>${say(VISIT.startScreen)}</a>
  </div>`;
  return { kind: 'notice', view };
}

export const unknownChallenge = (): Notice =>
  notice('unknownChallenge', { href: pageUrl('/challenges/received'), text: say(VISIT.yourChallenges) });

/** `href` is the page of the contest that is to be played in the maze first. */
export const unplayedMaze = (href: string): Notice =>
  show(say(SEALS.noPeeking), say(SEALS.attemptFirst), { href, text: say(SEALS.goToIt) });
