import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { LEAGUE } from '../../../../shared/words/en/league.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { say } from '../../../../shared/words/say.ts';
import { icon } from '../../base/icons.ts';
import { Stored } from '../../device/device.ts';
import { findLeague, type KnownLeague } from '../../device/leagues.ts';
import { avatar } from '../../ui/actors.ts';
import { chipLinks } from '../../ui/chip-links.ts';
import { crest } from '../../ui/crest.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { MinuteHand } from '../../ui/minute-hand.ts';
import { emptyState, lostStall } from '../../ui/scenes.ts';
import { guestState } from '../account/guest-state.ts';
import { seasonDay, todayIn } from './calendar.ts';
import './day-view.ts';
import { leagueName, leagueUrl, VIEWS } from './links.ts';
import './members-view.ts';
import './seasons-view.ts';
import './table-view.ts';
import './leagues.css';

const CHIPS = VIEWS.filter((view) => view !== 'members');
const MEMBERS_ICON = 'M2 20v-8a6 6 0 0 1 12 0v8l-3-1.5L8 20l-3-1.5zM6.5 12v.5M9.5 12v.5M19.5 4v6m-3-3h6';

/** One league, in the view that the address asks for. All but its older seasons come from the device. */
@customElement('league-page')
export class LeaguePage extends DeviceElement {
  @property() leagueId = '';
  @property({ attribute: false }) query = new URLSearchParams();
  private readonly clock = new MinuteHand(this);
  private readonly league = new Stored(this, findLeague, () => [this.leagueId]);

  protected override render(): TemplateResult | undefined {
    const { value: league, isRead } = this.league;
    if (!isRead) return undefined;
    return html`<div class="page">${league ? this.content(league) : this.absence()}</div>`;
  }

  private content(league: KnownLeague): TemplateResult {
    const view = VIEWS.find((name) => name === this.query.get('view')?.toLowerCase()) ?? 'rounds';
    const links = Object.fromEntries(CHIPS.map((name) => [say(LEAGUE[name]), leagueUrl(league.id, name)]));
    const today = todayIn(league, this.clock.time);
    const views = {
      rounds: () =>
        html`<day-view .league=${league} .today=${today} .asked=${this.query.get('date')}></day-view>`,
      table: () => html`<table-view .league=${league} .today=${today}></table-view>`,
      seasons: () =>
        html`<seasons-view .league=${league} .asked=${Number(this.query.get('season'))}></seasons-view>`,
      members: () => html`<members-view .league=${league}></members-view>`,
    };
    return html`<header class="league-head">
        ${avatar(crest(league.id))}
        <div>
          <h1 id="league-${league.id}" style="--letters:${league.name.length}">${leagueName(league)}</h1>
          <small>${say(LEAGUE.progress, seasonDay(league, today))}</small>
        </div>
        <a
          class="chip"
          href=${leagueUrl(league.id, 'members')}
          aria-label=${say(LEAGUE.members)}
          title=${say(LEAGUE.members)}
          aria-current=${view === 'members' ? 'page' : nothing}
          >${icon(MEMBERS_ICON)}</a
        >
      </header>
      ${chipLinks(say(LEAGUE.views), links, say(LEAGUE[view]))} ${views[view]()}`;
  }

  private absence(): TemplateResult {
    const { account, catchingUp } = this.snapshot;
    const back = html`<a class="button primary" href=${pageUrl('/leagues')}>${say(LEAGUE.yourLeagues)}</a>`;
    const unknown = catchingUp
      ? html`<p class="muted centred">${say(PAGES.lookingUp)}</p>`
      : emptyState(lostStall(), say(LEAGUE.unknown), say(LEAGUE.unknownHint), back);
    return html`<h1>${say(PAGES.league)}</h1>
      ${account ? unknown : guestState()}`;
  }
}
