// The host's page. It is in English only, and is fetched when it is opened: no player's device precaches it.
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { chipLinks } from '../../ui/chip-links.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { emptyState, lostStall } from '../../ui/scenes.ts';
import { guestState } from '../account/guest-state.ts';
import './account-panel.ts';
import './codes-panel.ts';
import './log-panel.ts';
import './players-panel.ts';
import './reports-panel.ts';
import './server-panel.ts';
import './admin.css';

const PANELS = {
  Players: html`<admin-players class="stack"></admin-players>`,
  Reports: html`<admin-reports class="stack"></admin-reports>`,
  Codes: html`<admin-codes class="stack"></admin-codes>`,
  Log: html`<admin-log class="stack"></admin-log>`,
  Server: html`<admin-server class="stack"></admin-server>`,
};
const VIEWS = Object.keys(PANELS) as (keyof typeof PANELS)[];

@customElement('admin-page')
export class AdminPage extends DeviceElement {
  @property() view = '';
  @property() player = '';

  protected override render(): TemplateResult {
    const { account, profile } = this.snapshot;
    const refusal = emptyState(
      lostStall(),
      'For admins only',
      'The host makes one with: chompduel-server make-admin NAME',
    );
    if (!account)
      return html`<div class="page">
        <h1 lang="en">Admin</h1>
        ${guestState()}
      </div>`;
    return html`<div class="page" lang="en" dir="ltr">
      <h1>Admin</h1>
      ${profile?.admin ? this.panels() : refusal}
    </div>`;
  }

  private panels(): TemplateResult {
    const { player } = this;
    const current = VIEWS.find((name) => name.toLowerCase() === this.view) ?? 'Players';
    const links = Object.fromEntries(
      VIEWS.map((name) => [name, pageUrl('/admin', { view: name.toLowerCase() })]),
    );
    return html`${chipLinks('Admin', links, current)}
    ${player ? keyed(player, html`<admin-account class="stack" .username=${player}></admin-account>`) : PANELS[current]}`;
  }
}
