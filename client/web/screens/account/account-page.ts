import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { cleanUsername, findUsername } from '../../../../shared/protocol/names.ts';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { STATUS } from '../../../../shared/words/en/status.ts';
import { say } from '../../../../shared/words/say.ts';
import { canStore } from '../../device/can-store.ts';
import { claimSoon } from '../../device/claims.ts';
import { register, signIn } from '../../device/device.ts';
import { navigate } from '../../base/router.ts';
import { chaseScene } from '../../ui/scenes.ts';
import { checkbox, newPasswordField, passwordField, usernameField } from './fields.ts';
import { accountUrl, destination, invitationAhead } from './links.ts';
import { PasswordElement } from './password-element.ts';
import { declineStrayRuns } from './stray-runs.ts';
import './account.css';

/** Register, or sign in. Either ends on the page that the player was headed for. */
@customElement('account-page')
export class AccountPage extends PasswordElement {
  @property({ type: Boolean }) isNewcomer = false;

  private readonly submit = this.onSubmit<'username' | 'password'>(async (fields) => {
    // Asked first, or the server would make an account that this browser cannot enter.
    if (!(await canStore())) return void (this.problem = say(STATUS.storageBlocked));
    const [then, code] = [destination(), 'claim' in fields && invitationAhead()];
    const { username, password } = fields;
    if (this.isNewcomer) await this.register(cleanUsername(username), password, 'keepRuns' in fields);
    else await signIn({ username: findUsername(username), password });
    const id = code && (await claimSoon(code));
    if (this.isConnected) navigate(id ? pageUrl('/challenges/:id', { id }) : then, { replace: true });
  });

  private get hasGuestRuns(): boolean {
    return !this.snapshot.account && this.snapshot.waiting > 0;
  }

  private async register(username: string, password: string, keepsRuns: boolean): Promise<void> {
    const isDeclining = this.hasGuestRuns && !keepsRuns;
    await register({ username, password }, keepsRuns);
    if (isDeclining) declineStrayRuns();
  }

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
    return html`<h1>${say(ACCOUNT.join)}</h1>
      <p class="muted">${say(ACCOUNT.joinHint)}</p>
      ${usernameField({ hint: say(ACCOUNT.usernameRule) })}
      ${newPasswordField(say(ACCOUNT.password), 'password')}
      ${this.hasGuestRuns ? checkbox(say(ACCOUNT.keepRuns), 'keepRuns') : ''} ${claimBox()}
      ${this.problemLine()}
      <button class="button primary large">${say(ACCOUNT.register)}</button>`;
  }

  private signingIn(): TemplateResult {
    const value = this.snapshot.account?.username;
    return html`<h1>${say(ACCOUNT.welcome)}</h1>
      <p class="muted">${say(ACCOUNT.welcomeHint)}</p>
      ${usernameField({ value })} ${passwordField(say(ACCOUNT.password))} ${claimBox()} ${this.problemLine()}
      <button class="button primary large">${say(ACCOUNT.signIn)}</button>`;
  }
}

/** Only a player who came from an invitation is asked, and so only they can claim it from here. */
const claimBox = (): TemplateResult | undefined =>
  invitationAhead() ? checkbox(say(ACCOUNT.claimInvitation), 'claim') : undefined;
