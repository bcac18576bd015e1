import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { say } from '../../../../shared/words/say.ts';

import { register, signIn } from '../../device/device.ts';
import { heldInvitation } from '../../device/held-invitation.ts';
import { navigate } from '../../base/router.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { chaseScene } from '../../ui/scenes.ts';
import { newPasswordField, passwordField, usernameField } from './fields.ts';
import { accountUrl, destination } from './links.ts';
import './account.css';

/** Register, or sign in. Either ends on the page that the player was headed for. */
@customElement('account-page')
export class AccountPage extends DeviceElement {
  @property({ type: Boolean }) isNewcomer = false;

  private readonly submit = this.onSubmit<'username' | 'password'>(async (fields) => {
    const credentials = { username: fields.username.trim(), password: fields.password };
    await (this.isNewcomer ? register(credentials, 'keepRuns' in fields) : signIn(credentials));
    const code = heldInvitation();
    if (this.isConnected) navigate(code ? pageUrl('/c/:code', { code }) : destination(), { replace: true });
  });

  protected override render(): TemplateResult {
    return html`<div class="page">
      ${chaseScene()}
      <form class="booth stack" aria-busy=${this.isBusy} @submit=${this.submit}>
        ${this.isNewcomer ? this.registration() : this.signingIn()}
      </form>
      ${
        this.isNewcomer
          ? html`<a class="button quiet" href=${accountUrl('/login')}>${say(ACCOUNT.toSignIn)}</a>`
          : html`<a class="button quiet" href=${accountUrl('/register')}>${say(ACCOUNT.toRegister)}</a>`
      }
    </div>`;
  }

  private registration(): TemplateResult {
    const { account, waiting } = this.snapshot;
    return html`<h1>${say(ACCOUNT.join)}</h1>
      <p class="muted">${say(ACCOUNT.joinHint)}</p>
      ${usernameField({ hint: say(ACCOUNT.usernameRule) })}
      ${newPasswordField(say(ACCOUNT.password), 'password')}
      <label class="check" ?hidden=${Boolean(account) || waiting === 0}>
        <input type="checkbox" name="keepRuns" ?checked=${!account && waiting > 0} /> ${say(ACCOUNT.keepRuns)}
      </label>
      ${this.problemLine()}
      <button class="button primary large">${say(ACCOUNT.register)}</button>`;
  }

  private signingIn(): TemplateResult {
    const value = this.snapshot.account?.username;
    return html`<h1>${say(ACCOUNT.welcome)}</h1>
      <p class="muted">${say(ACCOUNT.welcomeHint)}</p>
      ${usernameField({ value })} ${passwordField(say(ACCOUNT.password))} ${this.problemLine()}
      <button class="button primary large">${say(ACCOUNT.signIn)}</button>`;
  }
}
