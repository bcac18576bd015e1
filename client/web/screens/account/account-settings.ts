import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { say } from '../../../../shared/words/say.ts';
import { changePassword, deleteAccount } from '../../device/device.ts';
import { navigate } from '../../base/router.ts';
import './data-export.ts';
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

export const accountSettings = (): TemplateResult =>
  html`<data-export></data-export>
    <details name="account">
      <summary>${say(ACCOUNT.changePassword)}</summary>
      <password-form></password-form>
    </details>
    <details name="account">
      <summary>${say(ACCOUNT.delete)}</summary>
      <deletion-form></deletion-form>
    </details>`;
