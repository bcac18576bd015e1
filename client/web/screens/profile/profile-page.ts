import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { countEachMedal } from '../../../../shared/tour/medals.ts';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { say } from '../../../../shared/words/say.ts';
import { avatar, lantern } from '../../ui/actors.ts';
import { accountLinks } from '../account/links.ts';
import { bestsCard, honours } from './achievements.ts';
import { ProfileElement } from './profile-element.ts';

/** A guest's profile. An account's comes with its other screens. */
@customElement('profile-page')
export class ProfilePage extends ProfileElement {
  protected override render(): TemplateResult {
    const { profile, bests, stageBests } = this.snapshot;
    if (profile) return html`<own-profile></own-profile>`;
    return html`<div class="page">
      <section class="booth stack centred">
        ${avatar(lantern())}
        <h1>${say(PROFILE.guest)}</h1>
        ${honours(countEachMedal(stageBests))}
        <p class="muted">${say(PROFILE.guestHint)}</p>
        <div class="row">${accountLinks()}</div>
      </section>
      ${bestsCard(bests)} ${this.runsCard()}
    </div>`;
  }
}
