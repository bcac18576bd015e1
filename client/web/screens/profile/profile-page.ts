import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import type { OwnProfile } from '../../../../shared/protocol/objects.ts';
import { countEachMedal } from '../../../../shared/tour/medals.ts';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { SEARCH } from '../../../../shared/words/en/search.ts';
import { say } from '../../../../shared/words/say.ts';
import { accountLinks } from '../account/links.ts';
import { icon, SEARCH_ICON } from '../../base/icons.ts';
import { adoptStrayRuns, listSettled, signOut, Stored } from '../../device/device.ts';
import { avatar, lantern } from '../../ui/actors.ts';
import { confirmInSheet } from '../../ui/confirm.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { Remote } from '../../ui/remote.ts';
import { CHARTED_RESULTS, pointsChart, ratingChart } from './charts.ts';
import './run-list.ts';
import { bestsCard, challengesCard, honours, nameplate, rating } from './standing.ts';

@customElement('profile-page')
export class ProfilePage extends DeviceElement {
  private readonly settled = new Stored(this, listSettled, () => [CHARTED_RESULTS]);
  /** For the rating's history, which only the server keeps. */
  private readonly remote = new Remote(this, 'GET /players/:username');

  protected override willUpdate(): void {
    const { profile } = this.snapshot;
    if (profile?.ratedDuels) this.remote.follow({ username: profile.username });
  }

  private async signOut(): Promise<void> {
    const { waiting } = this.snapshot;
    const question = {
      title: say(PROFILE.unsynced, { count: waiting }),
      text: say(PROFILE.unsyncedHint),
      action: say(PROFILE.signOutAnyway),
    };
    if (waiting === 0 || (await confirmInSheet(question))) await signOut();
  }

  protected override render(): TemplateResult {
    const { profile, bests, stageBests, unconfirmedPoints, strayRuns } = this.snapshot;
    const medals = honours(countEachMedal(stageBests), profile?.trophies);
    const leave = (): Promise<void> => this.perform(() => this.signOut());
    return html`<div class="page">
      ${profile ? standing(profile, medals) : guestStanding(medals)}
      ${profile && ratingChart(this.remote.value?.ratingHistory ?? [], profile.rating)} ${bestsCard(bests)}
      ${profile && challengesCard(profile, unconfirmedPoints)}
      ${profile && pointsChart(this.settled.value ?? [], profile.points - unconfirmedPoints)}
      <section class="card stack">
        <h2>${say(PROFILE.runs)}</h2>
        <run-list class="stack"></run-list>
        <button class="button" ?hidden=${strayRuns === 0} @click=${() => this.perform(adoptStrayRuns)}>
          ${say(PROFILE.addRuns, { count: strayRuns })}
        </button>
        <open-run-file></open-run-file>
      </section>
      ${this.problemLine()}
      ${profile && html`<button class="button" @click=${leave}>${say(PROFILE.signOut)}</button>`}
    </div>`;
  }
}

const standing = (profile: OwnProfile, medals: TemplateResult): TemplateResult =>
  html`<section class="booth stack centred">
    ${nameplate(profile, lantern())} ${rating(profile)} ${medals}
    <a class="button" href=${pageUrl('/players')}>${icon(SEARCH_ICON)} ${say(SEARCH.title)}</a>
  </section>`;

const guestStanding = (medals: TemplateResult): TemplateResult =>
  html`<section class="booth stack centred">
    ${avatar(lantern())}
    <h1>${say(PROFILE.guest)}</h1>
    ${medals}
    <p class="muted">${say(PROFILE.guestHint)}</p>
    <div class="row">${accountLinks()}</div>
  </section>`;
