import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import type { OwnProfile } from '../../../../shared/protocol/objects.ts';
import { countEachMedal } from '../../../../shared/tour/medals.ts';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { SEARCH } from '../../../../shared/words/en/search.ts';
import { say } from '../../../../shared/words/say.ts';
import { icon, SEARCH_ICON } from '../../base/icons.ts';
import { listSettled, signOut, Stored } from '../../device/device.ts';
import { lantern } from '../../ui/actors.ts';
import { confirmInSheet } from '../../ui/confirm.ts';
import { Remote } from '../../ui/remote.ts';
import { bestsCard, honours } from './achievements.ts';
import { CHARTED_RESULTS, pointsChart, ratingChart } from './charts.ts';
import { ProfileElement } from './profile-element.ts';
import { challengesCard, nameplate, rating } from './standing.ts';

@customElement('own-profile')
export class OwnProfilePage extends ProfileElement {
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

  protected override render(): TemplateResult | undefined {
    const { profile, bests, stageBests, unconfirmedPoints } = this.snapshot;
    if (!profile) return undefined;
    const medals = honours(countEachMedal(stageBests), profile.trophies);
    const leave = (): Promise<void> => this.perform(() => this.signOut());
    return html`<div class="page">
      ${standing(profile, medals)} ${ratingChart(this.remote.value?.ratingHistory ?? [], profile.rating)}
      ${bestsCard(bests)} ${challengesCard(profile, unconfirmedPoints)}
      ${pointsChart(this.settled.value ?? [], profile.points - unconfirmedPoints)} ${this.runsCard()}
      <button class="button" @click=${leave}>${say(PROFILE.signOut)}</button>
    </div>`;
  }
}

const standing = (profile: OwnProfile, medals: TemplateResult): TemplateResult =>
  html`<section class="booth stack centred">
    ${nameplate(profile, lantern())} ${rating(profile)} ${medals}
    <a class="button" href=${pageUrl('/players')}>${icon(SEARCH_ICON)} ${say(SEARCH.title)}</a>
  </section>`;
