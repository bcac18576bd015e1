import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MAX_LEAGUES_PER_PLAYER } from '../../../../shared/leagues/limits.ts';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { LEAGUES } from '../../../../shared/words/en/leagues.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { say } from '../../../../shared/words/say.ts';
import { Stored } from '../../device/device.ts';
import { type KnownLeague, listLeagues, listRoundsToPlay } from '../../device/leagues.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { MinuteHand } from '../../ui/minute-hand.ts';
import { accountLinks } from '../account/links.ts';
import { podiumScene } from './art.ts';
import { leagueCard } from './league-card.ts';
import { leagueName, leagueUrl, playButton } from './links.ts';
import './leagues.css';

const readLeagues = async (_time: number): Promise<{ league: KnownLeague; roundId?: string }[]> => {
  const [leagues, rounds] = await Promise.all([listLeagues(), listRoundsToPlay()]);
  return leagues.map((league) => ({ league, roundId: rounds.find((it) => it.leagueId === league.id)?.id }));
};

/** The player's leagues, and the ways to another: by starting it, or by its code. */
@customElement('leagues-page')
export class LeaguesPage extends DeviceElement {
  private readonly clock = new MinuteHand(this);
  private readonly leagues = new Stored(this, readLeagues, () => [this.clock.time]);

  protected override render(): TemplateResult {
    return html`<div class="page">
      <div class="heading">
        <h1>${say(PAGES.leagues)}</h1>
        <a class="button" href=${pageUrl('/leaderboards')}>${say(PAGES.leaderboards)}</a>
      </div>
      ${this.leagues.isRead ? this.content() : ''}
    </div>`;
  }

  private content(): TemplateResult {
    const { account } = this.snapshot;
    const listed = this.leagues.value ?? [];
    const cards = listed.map(({ league, roundId }) =>
      leagueCard({
        league,
        href: leagueUrl(league.id),
        title: leagueName(league),
        detail: standingIn(league, account?.username),
        action: roundId && playButton(roundId, '', `league-${league.id}`),
      }),
    );
    return html`${
        listed.length > 0
          ? html`<ul class="stack">
              ${cards}
            </ul>`
          : pitch()
      }
      ${account ? start(listed.length) : html`<div class="row ways-in">${accountLinks()}</div>`}
      <a class="button quiet" href=${pageUrl('/l')}>${say(LEAGUES.haveCode)}</a>`;
  }
}

const pitch = (): TemplateResult =>
  html`<div class="stack centred">
    ${podiumScene()}
    <h2>${say(LEAGUES.pitchTitle)}</h2>
    <p class="muted">${say(LEAGUES.pitch)}</p>
  </div>`;

const start = (count: number): TemplateResult =>
  count < MAX_LEAGUES_PER_PLAYER
    ? html`<league-form></league-form>`
    : html`<p class="muted centred">${say(LEAGUES.full, { count })}</p>`;

function standingIn({ pending, table, members }: KnownLeague, me?: string): string {
  if (pending) return say(LEAGUES.unsynced);
  const own = table.find(({ username }) => username === me);
  return own?.points
    ? say(LEAGUES.standing, { rank: own.rank, members: table.length })
    : say(LEAGUES.unranked, { count: members.length });
}
