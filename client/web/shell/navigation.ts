import { html, nothing, type TemplateResult } from 'lit';
import {
  BELL_ICON,
  DICE_ICON,
  GHOST_ICON,
  icon,
  LANTERN_ICON,
  SLIDERS_ICON,
  TICKET_ICON,
  TROPHY_ICON,
} from '../base/icons.ts';

/** A link is current anywhere under its first segment: Challenges stays lit on /challenges/sent. */
const current = (href: string, path: string): 'page' | typeof nothing =>
  href.split('/')[1] === path.split('/')[1] ? 'page' : nothing;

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
    <a class="brand" href="/">Chomp <b>Duel</b></a>
    <sync-status .path=${path}></sync-status>
    <install-button></install-button>
    ${link('/games', 'Small games', DICE_ICON)} ${link('/settings', 'Settings', SLIDERS_ICON)}
  </header>`;
}

export function tabBar(path: string): TemplateResult {
  const tab = (href: string, name: string, picture: string, badge?: TemplateResult): TemplateResult =>
    html`<a href=${href} aria-current=${current(href, path)}>${icon(picture)}${name}${badge}</a>`;
  return html`<nav class="tab-bar" aria-label="Main">
    ${tab('/', 'Play', LANTERN_ICON)} ${tab('/challenges/received', 'Challenges', TICKET_ICON)}
    ${tab('/notifications', 'Notifications', BELL_ICON, html`<unread-count></unread-count>`)}
    ${tab('/leaderboards', 'Leaders', TROPHY_ICON)} ${tab('/profile', 'Profile', GHOST_ICON)}
  </nav>`;
}
