import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import type { Obstacle, PlayerView } from '../../../../shared/protocol/profiles.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { OBSTACLES, PROFILE } from '../../../../shared/words/en/profile.ts';
import { say } from '../../../../shared/words/say.ts';
import { navigate } from '../../base/router.ts';
import { displayNameOf } from '../../device/display-names.ts';
import { lantern, playerGhost } from '../../ui/actors.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { Remote } from '../../ui/remote.ts';
import '../../ui/report-button.ts';
import { accountLinks } from '../account/links.ts';
import { hasBlocked } from '../challenges/block-button.ts';
import '../challenges/rivalry-card.ts';
import { bestsCard, honours } from './achievements.ts';
import { ratingChart } from './charts.ts';
import { challengesCard, nameplate, rating } from './standing.ts';

/** Anybody's public profile. */
@customElement('player-page')
export class PlayerPage extends DeviceElement {
  /** As it is written in the address, in lower case. */
  @property() username = '';
  private readonly remote = new Remote(this, 'GET /players/:username');

  protected override willUpdate(): void {
    this.remote.follow({ username: this.username });
  }

  protected override render(): TemplateResult {
    const { value, error } = this.remote;
    // A copy that the first release kept has too little to show.
    if (value?.medals) return this.profile(value);
    const opponent = this.snapshot.rivalries.get(this.username)?.opponent;
    if (opponent && error && error.code !== 'not_found') return this.outOfReach(opponent, error.message);
    return html`<div class="page">
      <h1>${say(PAGES.player)}</h1>
      ${this.remote.notice()}
    </div>`;
  }

  private profile(player: PlayerView): TemplateResult {
    const { username, bests } = player;
    const isMe = username === this.snapshot.account?.username;
    return html`<div class="page">
      <section class="booth stack centred">
        ${nameplate(player, isMe ? lantern() : playerGhost(username))} ${rating(player)}
        ${honours(player.medals, player.trophies)} ${isMe ? nothing : this.offers(username, player.obstacle)}
      </section>
      ${isMe ? nothing : html`<rivalry-card .opponent=${username}></rivalry-card>`}
      ${ratingChart(player.ratingHistory, player.rating)} ${bestsCard(bests)} ${challengesCard(player)}
      ${this.remote.notice()} ${isMe ? nothing : footer(username)}
    </div>`;
  }

  /** Offline and with no copy, an old opponent can still be played and blocked. */
  private outOfReach(username: string, why: string): TemplateResult {
    return html`<div class="page">
      <section class="booth stack centred">
        ${nameplate({ username, displayName: displayNameOf(username) }, playerGhost(username))}
        <p class="muted">${why}</p>
        ${this.offers(username)}
      </section>
      <rivalry-card .opponent=${username}></rivalry-card>
      ${footer(username)}
    </div>`;
  }

  private offers(opponent: string, obstacle?: Obstacle): TemplateResult {
    if (hasBlocked(opponent)) return html`<p class="muted">${say(PROFILE.youBlocked)}</p>`;
    if (obstacle) return html`<p class="muted">${say(OBSTACLES[obstacle] ?? OBSTACLES.blocked)}</p>`;
    if (!this.snapshot.account) {
      return html`<p class="muted">${say(PROFILE.needsAccount)}</p>
        <div class="row">${accountLinks()}</div>`;
    }
    return html`<div class="row offers">
      <button class="button primary large" @click=${() => navigate(pageUrl('/duels', { opponent }))}>
        ${say(PROFILE.duel)}
      </button>
      <button class="button mint large" @click=${() => navigate(pageUrl('/', { opponent }))}>
        ${say(PROFILE.challenge)}
      </button>
    </div>`;
  }
}

const footer = (username: string): TemplateResult =>
  html`<div class="row last-resorts">
    <block-button .username=${username}></block-button>
    <report-button kind="name" .subject=${username}></report-button>
  </div>`;
