import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CHALLENGES } from '../../../../shared/words/en/challenges.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { PROFILE_SETTINGS } from '../../../../shared/words/en/profile-settings.ts';
import { SETTINGS } from '../../../../shared/words/en/settings.ts';
import { say } from '../../../../shared/words/say.ts';
import { accountLinks } from '../account/links.ts';
import { save } from '../../device/device.ts';
import '../install/install-card.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { playerName, profileUrl } from '../../ui/player-name.ts';
import './language-field.ts';

const section = (title: string, content: TemplateResult): TemplateResult =>
  html`<section class="card stack">
    <h2>${title}</h2>
    ${content}
  </section>`;

@customElement('settings-page')
export class SettingsPage extends DeviceElement {
  protected override render(): TemplateResult {
    const { profile } = this.snapshot;
    return html`<div class="page">
      <h1>${say(PAGES.settings)}</h1>
      ${profile?.admin && html`<a class="button mint" href=${pageUrl('/admin')}>${say(SETTINGS.admin)}</a>`}
      <install-card></install-card>
      <language-field class="card"></language-field>
      ${section(say(SETTINGS.game), html`<game-settings></game-settings>`)}
      ${
        profile
          ? [
              section(
                say(PROFILE_SETTINGS.title),
                html`<display-name-form></display-name-form> <audience-choice></audience-choice>`,
              ),
              section(say(SETTINGS.alerts), html`<push-switch></push-switch>`),
              section(say(SETTINGS.blocked), this.blockedList(profile.blocked)),
              section(say(SETTINGS.account), html`<account-settings class="stack"></account-settings>`),
            ]
          : section(say(SETTINGS.account), html`<div class="row">${accountLinks()}</div>`)
      }
    </div>`;
  }

  private blockedList(blocked: string[]): TemplateResult {
    if (blocked.length === 0) return html`<p class="muted">${say(SETTINGS.nobodyBlocked)}</p>`;
    const unblock = (username: string) => () =>
      this.performAndHold(() => save({ type: 'player.unblock', username }));
    return html`<ul class="rows">
        ${blocked.map(
          (name) =>
            html`<li>
              <a href=${profileUrl(name)}><span>${playerName(name)}</span></a>
              <button
                class="button quiet"
                aria-label=${say(CHALLENGES.unblockName, { name })}
                @click=${unblock(name)}
              >
                ${say(SETTINGS.unblock)}
              </button>
            </li>`,
        )}
      </ul>
      ${this.problemLine()}`;
  }
}
