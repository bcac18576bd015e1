import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { DEVICES, LINKING } from '../../../../shared/words/en/devices.ts';
import { RECOVERY } from '../../../../shared/words/en/recovery.ts';
import { say } from '../../../../shared/words/say.ts';
import { changePassword, deleteAccount } from '../../device/device.ts';
import { AppElement } from '../../base/element.ts';
import { navigate } from '../../base/router.ts';
import './data-export.ts';
import './device-list.ts';
import './fold-out.ts';
import './link-code.ts';
import './recovery-form.ts';
import { newPasswordField, passwordField } from './fields.ts';
import { PasswordElement } from './password-element.ts';

@customElement('password-form')
export class PasswordForm extends PasswordElement {
  @state() private isChanged = false;

  private readonly submit = this.onSubmit<'password' | 'newPassword'>(async (passwords) => {
    this.isChanged = false;
    await changePassword(passwords);
    this.querySelector('form')?.reset();
    this.isChanged = true;
  });

  protected override render(): TemplateResult {
    return html`<form class="stack" aria-busy=${this.isBusy} @submit=${this.submit}>
      ${passwordField(say(ACCOUNT.currentPassword))}
      ${newPasswordField(say(ACCOUNT.newPassword), 'newPassword')} ${this.problemLine()}
      <button class="button mint">${say(ACCOUNT.changePassword)}</button>
      <p class="good" aria-live="polite">${this.isChanged ? say(ACCOUNT.passwordChanged) : ''}</p>
    </form>`;
  }
}

@customElement('deletion-form')
export class DeletionForm extends PasswordElement {
  private readonly submit = this.onSubmit<'password'>(async ({ password }) => {
    await deleteAccount(password);
    navigate(pageUrl('/'));
  });

  protected override render(): TemplateResult {
    return html`<form class="stack" aria-busy=${this.isBusy} @submit=${this.submit}>
      <p class="muted">${say(ACCOUNT.deleteEffect)}</p>
      ${passwordField(say(ACCOUNT.password))} ${this.problemLine()}
      <button class="button danger">${say(ACCOUNT.delete)}</button>
    </form>`;
  }
}

const foldOut = (label: string, content: TemplateResult, isOpen = false): TemplateResult =>
  html`<fold-out .label=${label} .content=${content} .isOpen=${isOpen}></fold-out>`;

@customElement('account-settings')
export class AccountSettings extends AppElement {
  protected override render(): TemplateResult {
    const wantsCode = new URLSearchParams(location.search).get('open') === 'recovery-code';
    return html`<div>
        ${foldOut(say(LINKING.offer), html`<link-code></link-code>`)}
        ${foldOut(say(DEVICES.title), html`<device-list></device-list>`)}
        ${foldOut(say(RECOVERY.code), html`<recovery-form></recovery-form>`, wantsCode)}
        ${foldOut(say(ACCOUNT.changePassword), html`<password-form></password-form>`)}
        ${foldOut(say(ACCOUNT.delete), html`<deletion-form></deletion-form>`)}
      </div>
      <data-export></data-export>`;
  }
}
