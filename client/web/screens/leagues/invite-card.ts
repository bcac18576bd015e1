import { html, type TemplateResult } from 'lit';
import { MAX_MEMBERS } from '../../../../shared/leagues/limits.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { LEAGUE, MEMBERS } from '../../../../shared/words/en/league.ts';
import { say } from '../../../../shared/words/say.ts';
import type { KnownLeague } from '../../device/leagues.ts';
import { linkCard } from '../../ui/link-card.ts';

export const inviteCard = (league: KnownLeague): TemplateResult =>
  html`<section class="card stack centred">
    <h2>${say(MEMBERS.invite)}</h2>
    ${waysIn(league)}
  </section>`;

function waysIn({ name, code, pending }: KnownLeague): TemplateResult {
  if (!code) return html`<p class="muted">${say(pending ? LEAGUE.unsynced : MEMBERS.renewing)}</p>`;
  const link = location.origin + pageUrl('/l/:code', { code });
  return html`<p class="muted">${say(MEMBERS.inviteHint, { count: MAX_MEMBERS })}</p>
    ${linkCard(code, link, say(MEMBERS.invitation, { league: name, link }))}`;
}
