import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import type { LeagueInvite } from '../../../../shared/protocol/leagues.ts';
import { CODE_LENGTH } from '../../../../shared/protocol/names.ts';
import { INVITATION } from '../../../../shared/words/en/invitation.ts';
import { LEAGUE_INVITATION as INVITE } from '../../../../shared/words/en/leagues.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { say, sayWith } from '../../../../shared/words/say.ts';
import { Stored } from '../../device/device.ts';
import { joins, type KnownLeague, listLeagues } from '../../device/leagues.ts';
import { playerLink } from '../../ui/player-name.ts';
import { Remote } from '../../ui/remote.ts';
import { emptyState, lostStall } from '../../ui/scenes.ts';
import { accountLinks } from '../account/links.ts';
import { CodeElement } from '../challenges/invitations/code-element.ts';
import { podiumScene } from './art.ts';
import { leagueName, leagueUrl } from './links.ts';
import './leagues.css';

const findOwnLeague = async (code: string): Promise<KnownLeague | undefined> =>
  (await listLeagues()).find((league) => league.code === code);

/** What a league's link opens. A member goes straight on to the league. */
@customElement('join-page')
export class JoinPage extends CodeElement {
  private readonly remote = new Remote(this, 'GET /league-invites/:code');
  private readonly own = new Stored(this, findOwnLeague, () => [this.code]);

  protected override get address(): string {
    return pageUrl('/l/:code', { code: this.code });
  }

  protected override willUpdate(): void {
    if (this.code) this.remote.follow({ code: this.code });
  }

  protected override updated(): void {
    const own = this.own.value;
    if (own || this.remote.error?.code === 'not_found') joins.forget(this.code);
    if (own) this.giveWayTo(leagueUrl(own.id));
  }

  private async join(): Promise<void> {
    const leagueId = await joins.insist(this.code).catch((refusal: unknown) => {
      joins.forget(this.code);
      throw refusal;
    });
    if (leagueId) this.giveWayTo(leagueUrl(leagueId));
  }

  protected override render(): TemplateResult | undefined {
    const { value: invite, error } = this.remote;
    if (!this.own.isRead || this.own.value) return undefined;
    if (!this.code) return absence(say(INVITATION.malformed, { length: CODE_LENGTH }));
    if (error?.code === 'not_found') return absence(say(INVITE.unavailable));
    // Without a network there may be nothing to show of the league, and it can be joined all the same.
    return html`<div class="page">
      <section class="booth stack centred">
        ${podiumScene()} ${invite ? particulars(invite) : html`<h1>${say(INVITE.invited)}</h1>`}
        ${this.answers()}
        <ul class="promises">
          <li>${say(INVITE.daily)}</li>
          <li>${say(INVITE.fair)}</li>
          <li>${say(INVITE.champion)}</li>
        </ul>
      </section>
      ${error && html`<small class="centred">${error.message}</small>`}
    </div>`;
  }

  private answers(): TemplateResult {
    if (!this.isSignedIn) {
      return html`<p class="muted">${say(INVITE.needsName)}</p>
        <div class="row">${accountLinks(this.address)}</div>`;
    }
    const isPending = joins.pending() === this.code && !this.isBusy;
    return html`${this.problemLine()} ${isPending ? html`<p role="status">${say(INVITE.pending)}</p>` : ''}
      <button
        class="button primary large"
        aria-busy=${this.isBusy}
        @click=${() => this.perform(() => this.join())}
      >
        ${say(INVITE.join)}
      </button>`;
  }
}

const particulars = (invite: LeagueInvite): TemplateResult =>
  html`<div>
    <p class="good">${say(INVITE.invited)}</p>
    <h1>${leagueName(invite)}</h1>
    <p class="muted">
      ${sayWith(INVITE.company, { owner: playerLink(invite.owner), count: invite.members })}
    </p>
  </div>`;

function absence(text: string): TemplateResult {
  const ways = html`<a class="button" href=${pageUrl('/l')}>${say(PAGES.code)}</a>
    <a class="button" href=${pageUrl('/')}>${say(PAGES.playAGame)}</a>`;
  return html`<div class="page" aria-live="polite">
    <h1>${say(PAGES.invitation)}</h1>
    ${emptyState(lostStall(), say(INVITE.nothingToShow), text, ways)}
  </div>`;
}
