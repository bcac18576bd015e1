import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { USERNAME_RULE } from '../../../../shared/protocol/names.ts';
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
    if (this.isConnected) navigate(code ? `/c/${code}` : destination(), { replace: true });
  });

  protected override render(): TemplateResult {
    return html`<div class="page">
      ${chaseScene()}
      <form class="booth stack" aria-busy=${this.isBusy} @submit=${this.submit}>
        ${this.isNewcomer ? this.registration() : this.signingIn()}
      </form>
      ${
        this.isNewcomer
          ? html`<a class="button quiet" href=${accountUrl('/login')}>Been here before? Sign in</a>`
          : html`<a class="button quiet" href=${accountUrl('/register')}>New here? Register</a>`
      }
    </div>`;
  }

  private registration(): TemplateResult {
    const { account, waiting } = this.snapshot;
    return html`<h1>Join the market</h1>
      <p class="muted">Pick a name for friends to challenge. No email needed.</p>
      ${usernameField({ hint: USERNAME_RULE })} ${newPasswordField('Password', 'password')}
      <label class="check" ?hidden=${Boolean(account) || waiting === 0}>
        <input type="checkbox" name="keepRuns" ?checked=${!account && waiting > 0} /> Keep my guest runs
      </label>
      ${this.problemLine()}
      <button class="button primary large">Register</button>`;
  }

  private signingIn(): TemplateResult {
    const value = this.snapshot.account?.username;
    return html`<h1>Welcome back</h1>
      <p class="muted">Your points and challenges are where you left them.</p>
      ${usernameField({ value })} ${passwordField('Password')} ${this.problemLine()}
      <button class="button primary large">Sign in</button>`;
  }
}
