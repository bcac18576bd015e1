// A challenge or a duel as one item of a list.
import { html, nothing, type TemplateResult } from 'lit';
import { fill } from '../../../../shared/words/say.ts';
import { avatar } from '../../ui/actors.ts';
import { playerLink, playerText } from '../../ui/player-name.ts';
import './ticket.css';

export interface Ticket {
  id: string;
  href: string;
  /** An actor, as in `ui/actors.ts`. */
  face: TemplateResult;
  title: unknown;
  /** All that a screen reader says for it. */
  label: string;
  /** Its kind of game, and its time. */
  origin: string;
  /** The key of its ink. */
  outcome: string;
  /** The words of its stamp. */
  state: string;
  explanation: string;
  /** `isResult` marks points or rating that it has moved. */
  stub: { figure: string; unit: string; isResult?: boolean };
  actions?: TemplateResult;
}

/** A sentence that may have an opponent's `{name}`: as text, and with the name as a link. */
export const titled = (sentence: string, username: string | null): { text: string; parts: unknown[] } => ({
  text: fill(sentence, { name: playerText(username ?? '') }).join(''),
  parts: fill(sentence, { name: playerLink(username ?? '') }),
});

export const stamp = (state: string): TemplateResult => html`<em class="state">${state}</em>`;

/** Changes whenever a list's buttons may have moved. */
export const arrangementOf = (tickets: Ticket[]): string =>
  tickets.map(({ id, outcome }) => id + outcome).join();

/** All of an item leads to its page, but for the name, which leads to the player's. */
export const wholeLink = (href: string, label: string): TemplateResult =>
  html`<a class="whole" href=${href} aria-label=${label}></a>`;

/** `marker` is present while there is unread news of it. */
export function showTicket(ticket: Ticket, marker?: TemplateResult): TemplateResult {
  const { href, face, title, label, origin, outcome, state, explanation, stub, actions } = ticket;
  return html`<li class="challenge" data-outcome=${outcome} aria-label=${label}>
    <div class="body">
      ${wholeLink(href, label)} ${avatar(face)}
      <span>
        <b>${title}</b>
        <small>${origin}</small>
        <small>${stamp(state)} <span>${explanation}</span></small>
      </span>
      <span class="stub"><b>${stub.figure}</b> <small>${stub.unit}</small></span>
    </div>
    ${marker} ${actions ?? nothing}
  </li>`;
}
