import { html, nothing, type TemplateResult } from 'lit';
import { avatar } from '../../ui/actors.ts';
import { crest } from '../../ui/crest.ts';
import './league-card.css';

interface Card {
  league: { id: string };
  href: string;
  title: unknown;
  detail: unknown;
  /** A button along its foot. The title has the id `league-<id>` for it to refer to. */
  action?: unknown;
}

/** A league as an item of a list. */
export const leagueCard = ({ league, href, title, detail, action }: Card): TemplateResult =>
  html`<li class="league-card">
    <a href=${href}>
      ${avatar(crest(league.id))}
      <span><b id=${action ? `league-${league.id}` : nothing}>${title}</b> <small>${detail}</small></span>
    </a>
    ${action}
  </li>`;
