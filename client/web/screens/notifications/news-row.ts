import { html, nothing, type TemplateResult } from 'lit';
import { fromNow } from '../../../../shared/words/dates.ts';
import { avatar } from '../../ui/actors.ts';
import { stamp, type Ticket, wholeLink } from '../challenges/ticket.ts';

/** Something that has happened. */
export interface News
  extends
    Pick<Ticket, 'href' | 'face' | 'title' | 'label'>,
    Partial<Pick<Ticket, 'outcome' | 'state' | 'stub'>> {
  hint?: string;
}

/** One line of news. A contest's has a stamp, and a figure if it moved one. `marker` is present while it is unread. */
export function newsRow(news: News, time: string, marker?: TemplateResult): TemplateResult {
  const { href, face, title, label, outcome, state, hint, stub } = news;
  return html`<li class="news" data-outcome=${outcome ?? nothing} aria-label=${label}>
    ${wholeLink(href, label)} ${avatar(face)}
    <span
      ><b>${title}</b> ${hint ? html`<small>${hint}</small>` : nothing}
      <small>${stub && state ? stamp(state) : nothing} ${fromNow(time)}</small></span
    >
    ${stub?.isResult ? html`<p><b>${stub.figure}</b> <small>${stub.unit}</small></p>` : nothing} ${marker}
  </li>`;
}
