import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { cleanUsername, findUsername } from '../../../../shared/protocol/names.ts';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { LINKING } from '../../../../shared/words/en/devices.ts';
import { REQUEST_REASONS } from '../../../../shared/words/en/reasons.ts';
import { RECOVERY } from '../../../../shared/words/en/recovery.ts';
import { say } from '../../../../shared/words/say.ts';
import { claimSoon } from '../../device/claims.ts';
import { ApiError, register, signIn } from '../../device/device.ts';
import { Remote } from '../../ui/remote.ts';
import { chaseScene } from '../../ui/scenes.ts';
import { admissionCode } from './admission-code.ts';
import { EntranceElement } from './entrance-element.ts';
import { checkbox, codeField, newPasswordField, passwordField, usernameField } from './fields.ts';
import { hostContact } from './host-contact.ts';
import { accountUrl, invitationAhead } from './links.ts';
import { declineStrayRuns } from './stray-runs.ts';

/** Register, or sign in. Either ends on the page that the player was headed for. */
@customElement('account-page')
export class AccountPage extends EntranceElement {
  @property({ type: Boolean }) isNewcomer = false;
  @state() private isCodeRefused = false;
  private readonly server = new Remote(this, 'GET /server');

  private readonly submit = this.onEnter<'username' | 'password'>(async (fields) => {
    const invitation = 'claim' in fields && invitationAhead();
    if (this.isNewcomer) await this.register(fields);
    else await signIn({ username: findUsername(fields.username), password: fields.password });
    const id = invitation && (await claimSoon(invitation));
    return id ? pageUrl('/challenges/:id', { id }) : undefined;
  });

  private get hasGuestRuns(): boolean {
    return !this.snapshot.account && this.snapshot.waiting > 0;
  }

  private async register(fields: { username: string; password: string; code?: string }): Promise<void> {
    const { username, password, code = admissionCode() } = fields;
    const keepsRuns = 'keepRuns' in fields;
    const isDeclining = this.hasGuestRuns && !keepsRuns;
    await register({ username: cleanUsername(username), password, code }, keepsRuns);
    if (isDeclining) declineStrayRuns();
  }

  protected override willUpdate(): void {
    if (this.isNewcomer) this.server.follow();
  }

  protected override async describeFailure(error: unknown): Promise<string> {
    const reason = error instanceof ApiError ? error.reason : undefined;
    if (reason === 'invitation_needed' || reason === 'no_such_code') this.isCodeRefused = true;
    if (reason === 'no_such_code') return say(ACCOUNT.invitationRefused);
    return reason === 'invitation_needed' ? say(ACCOUNT.invitationHint) : super.describeFailure(error);
  }

  protected override render(): TemplateResult {
    return html`<div class="page entrance">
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
    const { registration, contact } = this.server.value ?? {};
    if (registration === 'closed') {
      return html`<h1>${say(ACCOUNT.join)}</h1>
        <p>${say(REQUEST_REASONS.registration_closed)}</p>
        ${hostContact(contact)}`;
    }
    const asksForCode = this.isCodeRefused || (registration === 'invite' && !admissionCode());
    return html`<h1>${say(ACCOUNT.join)}</h1>
      <p class="muted">${say(ACCOUNT.joinHint)}</p>
      ${asksForCode ? codeField({ label: say(ACCOUNT.invitationCode), name: 'code', hint: say(ACCOUNT.invitationHint) }) : ''}
      ${usernameField({ hint: say(ACCOUNT.usernameRule) })}
      ${newPasswordField(say(ACCOUNT.password), 'password')}
      ${this.hasGuestRuns ? checkbox(say(ACCOUNT.keepRuns), 'keepRuns') : ''} ${claimBox()}
      ${this.problemLine()}
      <button class="button primary large">${say(ACCOUNT.register)}</button>
      ${asksForCode ? hostContact(contact) : ''}`;
  }

  private signingIn(): TemplateResult {
    const value = this.snapshot.account?.username;
    return html`<h1>${say(ACCOUNT.welcome)}</h1>
      <p class="muted">${say(ACCOUNT.welcomeHint)}</p>
      ${usernameField({ value })} ${passwordField(say(ACCOUNT.password))} ${claimBox()} ${this.problemLine()}
      <button class="button primary large">${say(ACCOUNT.signIn)}</button>
      <div class="row">
        <a class="button quiet" href=${accountUrl('/recover')}>${say(RECOVERY.forgot)}</a>
        <a class="button quiet" href=${accountUrl('/link')}>${say(LINKING.useCode)}</a>
      </div>`;
  }
}

/** Only a player who came from an invitation is asked, and so only they can claim it from here. */
const claimBox = (): TemplateResult | undefined =>
  invitationAhead() ? checkbox(say(ACCOUNT.claimInvitation), 'claim') : undefined;
