import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CHALLENGES } from '../../../../shared/words/en/challenges.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { say } from '../../../../shared/words/say.ts';
import { guestState } from '../account/guest-state.ts';
import { type Box, listChallenges, Stored } from '../../device/device.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { chipLinks } from '../../ui/chip-links.ts';
import { Pager } from '../../ui/pager.ts';
import { emptyState, ticketStall, waitingStall } from '../../ui/scenes.ts';
import { steady } from '../../ui/steady.ts';
import './refusal-card.ts';
import { arrangementOf, ticket } from './ticket.ts';

const BOXES = ['received', 'sent'] as const;

@customElement('challenges-page')
export class ChallengesPage extends DeviceElement {
  @property() box: Box = 'received';
  private readonly pager = new Pager(this);
  private readonly challenges = new Stored(this, listChallenges, () => [this.box, this.pager.toRead]);

  protected override render(): TemplateResult {
    const { account, outbox } = this.snapshot;
    const refused = outbox.filter((item) => item.problem && this.box === 'sent');
    const boxes = Object.fromEntries(BOXES.map((box) => [say(PAGES[box]), pageUrl(`/challenges/${box}`)]));
    return html`<div class="page">
      <div class="heading">
        <h1>${say(CHALLENGES.title)}</h1>
        <a class="button quiet" href=${pageUrl('/c')}>${say(CHALLENGES.haveCode)}</a>
      </div>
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
    const challenges = this.challenges.value;
    if (!challenges) return undefined;
    if (challenges.length === 0) {
      return this.box === 'sent'
        ? emptyState(ticketStall(), say(CHALLENGES.noneSent), say(CHALLENGES.noneSentHint))
        : emptyState(
            waitingStall(),
            say(CHALLENGES.noneReceived),
            say(CHALLENGES.noneReceivedHint, { username: me }),
          );
    }
    const shown = challenges.slice(0, this.pager.limit);
    return html`<ul class="stack" ${steady(arrangementOf(shown))}>
        ${repeat(
          shown,
          ({ id }) => id,
          (challenge) => ticket(challenge, me),
        )}
      </ul>
      ${this.pager.moreButton(challenges.length)}`;
  }
}
