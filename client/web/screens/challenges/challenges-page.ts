import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CHALLENGES } from '../../../../shared/words/en/challenges.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { say } from '../../../../shared/words/say.ts';
import { newestFirst } from '../../../../sw/store/mirror-reading.ts';
import { guestState } from '../account/guest-state.ts';
import { type Box, listChallenges, listDuels, Stored } from '../../device/device.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { chipLinks } from '../../ui/chip-links.ts';
import { Pager } from '../../ui/pager.ts';
import { emptyState, ticketStall, waitingStall } from '../../ui/scenes.ts';
import { steady } from '../../ui/steady.ts';
import { challengeTicket } from './challenge-ticket.ts';
import { duelTicket } from './duels/duel-ticket.ts';
import { challengeNeedsPlayer, duelNeedsPlayer } from './needs.ts';
import './refusal-card.ts';
import { arrangementOf, showTicket, type Ticket } from './ticket.ts';

const BOXES = ['received', 'sent'] as const;

/**
 * The latest duels and challenges in one box, the newest first. A refused duel has a card of its own,
 * and a rematch is offered on a contest's page, which asks whether it would be welcome.
 */
async function listTickets(box: Box, limit: number, me: string): Promise<Ticket[]> {
  const [challenges, duels] = await Promise.all([listChallenges(box, limit), listDuels(box, limit)]);
  return [
    ...challenges.map((it) => ({
      ...it,
      ticket: challengeTicket(it, me),
      isBare: challengeNeedsPlayer(it) || it.result.points !== 0,
    })),
    ...duels
      .filter(({ refusal }) => !refusal)
      .map((it) => ({
        ...it,
        ticket: duelTicket(it),
        isBare: duelNeedsPlayer(it) || it.state === 'settled',
      })),
  ]
    .toSorted(newestFirst)
    .map(({ ticket, isBare }) => (isBare ? { ...ticket, actions: undefined } : ticket));
}

/** The record of both kinds of contest. */
@customElement('challenges-page')
export class ChallengesPage extends DeviceElement {
  @property() box: Box = 'received';
  private readonly pager = new Pager(this);
  private readonly tickets = new Stored(this, listTickets, () => [
    this.box,
    this.pager.toRead,
    this.snapshot.account?.username ?? '',
  ]);

  protected override render(): TemplateResult {
    const { account, outbox } = this.snapshot;
    const refused = outbox.filter((item) => item.problem && this.box === 'sent');
    const boxes = Object.fromEntries(BOXES.map((box) => [say(PAGES[box]), pageUrl(`/challenges/${box}`)]));
    return html`<div class="page">
      <div class="heading">
        <h1>${say(CHALLENGES.title)}</h1>
        <a class="button quiet" href=${pageUrl('/c')}>${say(CHALLENGES.haveCode)}</a>
      </div>
      <a class="button primary" href=${pageUrl('/duels')}>${say(CHALLENGES.startDuel)}</a>
      ${chipLinks(say(CHALLENGES.title), boxes, say(PAGES[this.box]))}
      ${repeat(
        refused,
        (item) => item.mutation.id,
        (item) => html`<refusal-card .item=${item}></refusal-card>`,
      )}
      ${account ? this.list(account.username) : guestState()}
    </div>`;
  }

  private list(me: string): TemplateResult | undefined {
    const tickets = this.tickets.value;
    if (!tickets) return undefined;
    if (tickets.length === 0) {
      return this.box === 'sent'
        ? emptyState(ticketStall(), say(CHALLENGES.noneSent), say(CHALLENGES.noneSentHint))
        : emptyState(
            waitingStall(),
            say(CHALLENGES.noneReceived),
            say(CHALLENGES.noneReceivedHint, { username: me }),
          );
    }
    const shown = tickets.slice(0, this.pager.limit);
    return html`<ul class="stack" ${steady(arrangementOf(shown))}>
        ${repeat(
          shown,
          ({ id }) => id,
          (ticket) => showTicket(ticket),
        )}
      </ul>
      ${this.pager.moreButton(tickets.length)}`;
  }
}
