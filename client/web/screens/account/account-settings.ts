import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { apiUrl } from '../../../../shared/protocol/addresses.ts';
import { api, deleteAccount } from '../../device/device.ts';
import { navigate } from '../../base/router.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { DOWNLOAD_ICON, icon } from '../../base/icons.ts';
import { newPasswordField, passwordField } from './fields.ts';

@customElement('password-form')
export class PasswordForm extends DeviceElement {
  @state() private isChanged = false;

  private readonly submit = this.onSubmit<'password' | 'newPassword'>(async (passwords) => {
    this.isChanged = false;
    await api('POST /auth/password', { body: passwords });
    this.querySelector('form')?.reset();
    this.isChanged = true;
  });

  protected override render(): TemplateResult {
    return html`<form class="stack" aria-busy=${this.isBusy} @submit=${this.submit}>
      ${passwordField('Current password')} ${newPasswordField('New password', 'newPassword')}
      ${this.problemLine()}
      <button class="button mint">Change password</button>
      <p class="good" aria-live="polite">
        ${this.isChanged ? 'Changed. Your other devices are signed out.' : ''}
      </p>
    </form>`;
  }
}

@customElement('deletion-form')
export class DeletionForm extends DeviceElement {
  private readonly submit = this.onSubmit<'password'>(async ({ password }) => {
    await deleteAccount(password);
    navigate('/');
  });

  protected override render(): TemplateResult {
    return html`<form class="stack" aria-busy=${this.isBusy} @submit=${this.submit}>
      <p class="muted">
        This erases your runs, forfeits the challenges that you accepted and cancels the rest. It cannot be
        undone, and nobody can have your name again.
      </p>
      ${passwordField('Password')} ${this.problemLine()}
      <button class="button danger">Delete account</button>
    </form>`;
  }
}

export const accountSettings = (): TemplateResult =>
  html`<a class="button" href=${apiUrl('/me/export')} download="chomp-duel.json">
      ${icon(DOWNLOAD_ICON)} Export my data
    </a>
    <details name="account">
      <summary>Change password</summary>
      <password-form></password-form>
    </details>
    <details name="account">
      <summary>Delete account</summary>
      <deletion-form></deletion-form>
    </details>`;
