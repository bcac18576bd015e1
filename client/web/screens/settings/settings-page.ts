import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { accountSettings } from '../account/account-settings.ts';
import { accountLinks } from '../account/links.ts';
import { save } from '../../device/device.ts';
import '../install/install-card.ts';
import '../notifications/push-switch.ts';
import { DeviceElement } from '../../ui/device-element.ts';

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
      <h1>Settings</h1>
      <install-card></install-card>
      ${section('Game', html`<game-settings></game-settings>`)}
      ${
        profile
          ? [
              section('Alerts', html`<push-switch></push-switch>`),
              section('Blocked players', this.blockedList(profile.blocked)),
              section('Account', accountSettings()),
            ]
          : section('Account', html`<div class="row">${accountLinks()}</div>`)
      }
    </div>`;
  }

  private blockedList(blocked: string[]): TemplateResult {
    if (blocked.length === 0)
      return html`<p class="muted">Nobody. You can block a player from any of their challenges.</p>`;
    const unblock = (username: string) => () =>
      this.perform(() => save({ type: 'player.unblock', username }));
    return html`<ul class="rows">
        ${blocked.map(
          (name) =>
            html`<li>
              <span>${name}</span>
              <button class="button quiet" aria-label="Unblock ${name}" @click=${unblock(name)}>
                Unblock
              </button>
            </li>`,
        )}
      </ul>
      ${this.problemLine()}`;
  }
}
