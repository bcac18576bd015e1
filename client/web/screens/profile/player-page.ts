import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { say } from '../../../../shared/words/say.ts';
import '../challenges/rivalry-card.ts';
import { lantern, playerGhost } from '../../ui/actors.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { Remote } from '../../ui/remote.ts';
import { standing } from './standing.ts';

/** Anybody's public profile. */
@customElement('player-page')
export class PlayerPage extends DeviceElement {
  /** As it is written in the address. */
  @property() username = '';
  private readonly remote = new Remote(this, 'GET /players/:username');

  protected override willUpdate(): void {
    this.remote.follow({ username: this.username });
  }

  protected override render(): TemplateResult {
    const profile = this.remote.value;
    if (!profile)
      return html`<div class="page">
        <h1>${say(PAGES.player)}</h1>
        ${this.remote.notice()}
      </div>`;
    const { username } = profile;
    const isMe = username === this.snapshot.account?.username;
    return html`<div class="page">
      ${standing(profile, isMe ? lantern() : playerGhost(username))} ${this.remote.notice()}
      ${isMe ? '' : html`<rivalry-card .opponent=${username}></rivalry-card>`}
    </div>`;
  }
}
