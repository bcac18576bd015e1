import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { findUsername, isSameName } from '../../../../shared/protocol/names.ts';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { LINKING } from '../../../../shared/words/en/devices.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { say } from '../../../../shared/words/say.ts';
import { signInByCode } from '../../device/device.ts';
import { avatar, playerGhost } from '../../ui/actors.ts';
import { EntranceElement } from './entrance-element.ts';
import { codeField, usernameField } from './fields.ts';
import { type LinkCredentials, readLinkFragment } from './link-address.ts';
import { accountUrl } from './links.ts';

/** Signs in with another device's code. One that came in a link may be a stranger's, so the player is asked. */
@customElement('link-page')
export class LinkPage extends EntranceElement {
  @property() fragment = '';

  private readonly submit = this.onEnter<'username' | 'code'>(({ username, code }) =>
    signInByCode(readLinkFragment(this.fragment) ?? { username: findUsername(username), code }),
  );

  /** The code is kept out of the history, and out of any address that is copied from here. */
  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('fragment')) history.replaceState(history.state, '', location.pathname + location.search);
  }

  protected override render(): TemplateResult {
    const offered = readLinkFragment(this.fragment);
    return html`<div class="page entrance">
      <form class="booth stack" aria-busy=${this.isBusy} @submit=${this.submit}>
        ${offered ? this.question(offered) : this.fields()}
      </form>
      <a class="button quiet" href=${accountUrl('/login')}>${say(LINKING.usePassword)}</a>
    </div>`;
  }

  private fields(): TemplateResult {
    return html`<h1>${say(LINKING.title)}</h1>
      <p class="muted">${say(LINKING.hint)}</p>
      ${usernameField({ value: this.snapshot.account?.username })}
      ${codeField({ label: say(LINKING.code), name: 'code' })} ${this.problemLine()}
      <button class="button primary large">${say(ACCOUNT.signIn)}</button>`;
  }

  private question({ username }: LinkCredentials): TemplateResult {
    const { account, connection } = this.snapshot;
    const present = connection === 'signed-out' || this.isBusy ? undefined : account?.username;
    if (present && isSameName(present, username)) {
      return html`${avatar(playerGhost(present))}
        <h1 class="centred">${say(LINKING.already, { username: present })}</h1>
        <a class="button primary large" href=${pageUrl('/')}>${say(PAGES.playAGame)}</a>`;
    }
    return html`${avatar(playerGhost(username))}
      <h1 class="centred">${say(LINKING.question, { username })}</h1>
      <p>${say(LINKING.onlyIfYours)}</p>
      ${present && html`<p class="muted">${say(LINKING.signsOut, { username: present })}</p>`}
      ${this.problemLine()}
      <button class="button primary large">${say(LINKING.confirm)}</button>
      <a class="button" href=${pageUrl('/')}>${say(LINKING.refuse)}</a>`;
  }
}
