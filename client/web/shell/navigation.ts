import { html, nothing, type TemplateResult } from 'lit';
import { pageUrl } from '../../../shared/protocol/addresses.ts';
import { segmentsOf } from '../../../shared/protocol/pages.ts';
import { FRAME } from '../../../shared/words/en/frame.ts';
import { say } from '../../../shared/words/say.ts';
import {
  BELL_ICON,
  DICE_ICON,
  GHOST_ICON,
  icon,
  SLIDERS_ICON,
  TICKET_ICON,
  TROPHY_ICON,
} from '../base/icons.ts';
import { LANTERN_ICON } from '../base/lantern-icon.ts';

/** The pages that lie under a tab of another name, by their first segments. */
const TAB_OF: Record<string, string> = {
  duels: 'challenges',
  d: 'challenges',
  l: 'leagues',
  leaderboards: 'leagues',
};

/** A link is current anywhere under its first segment: Challenges stays lit on /challenges/sent. */
function current(href: string, path: string): 'page' | typeof nothing {
  const [segment] = segmentsOf(path);
  return segmentsOf(href)[0] === (TAB_OF[segment] ?? segment) ? 'page' : nothing;
}

export function topBar(path: string): TemplateResult {
  const link = (href: string, name: string, picture: string): TemplateResult =>
    html`<a
      class="icon-button"
      href=${href}
      aria-label=${name}
      title=${name}
      aria-current=${current(href, path)}
      >${icon(picture)}</a
    >`;
  return html`<header class="top-bar">
    <a class="brand" href=${pageUrl('/')}>${say(FRAME.brandStart)} <b>${say(FRAME.brandEnd)}</b></a>
    <sync-status .path=${path}></sync-status>
    <install-button></install-button>
    ${link(pageUrl('/games'), say(FRAME.smallGames), DICE_ICON)}
    ${link(pageUrl('/settings'), say(FRAME.settings), SLIDERS_ICON)}
  </header>`;
}

export function tabBar(path: string): TemplateResult {
  const tab = (href: string, name: string, picture: string, badge?: TemplateResult): TemplateResult =>
    html`<a href=${href} aria-current=${current(href, path)}>${icon(picture)}${name}${badge}</a>`;
  return html`<nav class="tab-bar" aria-label=${say(FRAME.tabs)}>
    ${tab(pageUrl('/'), say(FRAME.play), LANTERN_ICON)}
    ${tab(pageUrl('/challenges/received'), say(FRAME.challenges), TICKET_ICON)}
    ${tab(pageUrl('/notifications'), say(FRAME.notifications), BELL_ICON, html`<unread-count></unread-count>`)}
    ${tab(pageUrl('/leagues'), say(FRAME.leagues), TROPHY_ICON)}
    ${tab(pageUrl('/profile'), say(FRAME.profile), GHOST_ICON)}
  </nav>`;
}
