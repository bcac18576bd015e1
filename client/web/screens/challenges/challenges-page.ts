import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { guestState } from '../account/guest-state.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { chipLinks } from '../../ui/chip-links.ts';
import { Pager } from '../../ui/pager.ts';
import { emptyState, ticketStall, waitingStall } from '../../ui/scenes.ts';
import './refusal-card.ts';
import { ticket } from './ticket.ts';

const BOXES = { Received: '/challenges/received', Sent: '/challenges/sent' };

@customElement('challenges-page')
export class ChallengesPage extends DeviceElement {
  @property() box: keyof typeof BOXES = 'Received';
  private readonly pager = new Pager(this);

  protected override render(): TemplateResult {
    const { account, outbox } = this.snapshot;
    const refused = outbox.filter((item) => item.problem && this.box === 'Sent');
    return html`<div class="page">
      <div class="heading">
        <h1>Challenges</h1>
        <a class="button quiet" href="/c">Have a code?</a>
      </div>
      ${chipLinks('Challenges', BOXES, this.box)}
      ${repeat(
        refused,
        (item) => item.mutation.id,
        (item) => html`<refusal-card .item=${item}></refusal-card>`,
      )}
      ${account ? this.list(account.username) : guestState()}
    </div>`;
  }

  private list(me: string): TemplateResult {
    const isSent = this.box === 'Sent';
    const challenges = this.snapshot.challenges.filter(({ from }) => (from === me) === isSent);
    if (challenges.length === 0) {
      return isSent
        ? emptyState(ticketStall(), 'No tickets out', 'Finish a game, then stake its score on a friend.')
        : emptyState(
            waitingStall(),
            'Nobody has dared yet',
            `Friends can challenge you as ${me}. Or strike first.`,
          );
    }
    return html`<ul class="stack">
        ${repeat(
          challenges.slice(0, this.pager.limit),
          ({ id }) => id,
          (challenge) => ticket(challenge, me),
        )}
      </ul>
      ${this.pager.moreButton(challenges.length)}`;
  }
}
