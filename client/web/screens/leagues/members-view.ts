import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { MEMBERS } from '../../../../shared/words/en/league.ts';
import { say } from '../../../../shared/words/say.ts';
import { icon } from '../../base/icons.ts';
import { save } from '../../device/device.ts';
import type { KnownLeague } from '../../device/leagues.ts';
import { avatar, lantern, playerGhost } from '../../ui/actors.ts';
import { confirmInSheet } from '../../ui/confirm.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { Pager } from '../../ui/pager.ts';
import { playerLink, playerText } from '../../ui/player-name.ts';
import { inviteCard } from './invite-card.ts';
import './league-settings.ts';

const MORE_ICON = 'M5 12h.5M12 12h.5M19 12h.5';

const POWERS = {
  'league.transfer': { action: MEMBERS.handOver, title: MEMBERS.handOverTitle, text: MEMBERS.handOverText },
  'league.remove': { action: MEMBERS.remove, title: MEMBERS.removeTitle, text: MEMBERS.removeText },
} as const;

/** The way in for others, who is in already, and the league's settings. */
@customElement('members-view')
export class MembersView extends DeviceElement {
  @property({ attribute: false }) league!: KnownLeague;
  /** The member whom the owner is dealing with. */
  @state() private chosen?: string;
  private readonly pager = new Pager(this);

  private use(type: keyof typeof POWERS, username: string): Promise<void> {
    const { action, title, text } = POWERS[type];
    const question = {
      title: say(title, { name: playerText(username) }),
      text: say(text),
      action: say(action),
    };
    return this.perform(async () => {
      if (await confirmInSheet(question)) await save({ type, leagueId: this.league.id, username });
    });
  }

  protected override render(): TemplateResult {
    const { league, pager } = this;
    return html`${inviteCard(league)}
      <section class="card stack">
        <h2>${say(MEMBERS.count, { count: league.members.length })}</h2>
        <ul class="rows roster">
          ${repeat(league.members.slice(0, pager.limit), String, (username) => this.member(username))}
        </ul>
        ${this.problemLine()} ${pager.moreButton(league.members.length)}
      </section>
      <league-settings .league=${league}></league-settings>`;
  }

  private member(username: string): TemplateResult {
    const { owner } = this.league;
    const me = this.snapshot.account?.username;
    return html`<li>
      ${avatar(username === me ? lantern() : playerGhost(username))}
      <span
        >${playerLink(username)} ${username === owner ? html`<small>${say(MEMBERS.owner)}</small>` : ''}</span
      >
      ${me === owner && username !== me ? this.powers(username) : ''}
    </li>`;
  }

  private powers(username: string): TemplateResult {
    const isChosen = username === this.chosen;
    const button = (type: keyof typeof POWERS): TemplateResult =>
      html`<button class="button" @click=${() => this.use(type, username)}>
        ${say(POWERS[type].action)}
      </button>`;
    return html`<button
        class="icon-button"
        aria-expanded=${isChosen}
        aria-label=${say(MEMBERS.manage, { name: playerText(username) })}
        @click=${() => (this.chosen = isChosen ? undefined : username)}
      >
        ${icon(MORE_ICON)}
      </button>
      ${isChosen ? html`<div class="row">${button('league.transfer')} ${button('league.remove')}</div>` : ''}`;
  }
}
