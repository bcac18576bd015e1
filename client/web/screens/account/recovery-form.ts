import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { formatDate } from '../../../../shared/words/dates.ts';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { RECOVERY } from '../../../../shared/words/en/recovery.ts';
import { say } from '../../../../shared/words/say.ts';
import { freshRecoveryCode, renewRecoveryCode } from '../../device/recovery.ts';
import { Remote } from '../../ui/remote.ts';
import { passwordField } from './fields.ts';
import { isUnanswered, PasswordElement } from './password-element.ts';
import { recoverySlip } from './recovery-slip.ts';

/** Makes a recovery code, and shows it in the form's place. */
@customElement('recovery-form')
export class RecoveryForm extends PasswordElement {
  private readonly remote = new Remote(this, 'GET /auth/recovery-code');

  private readonly submit = this.onSubmit<'password'>(({ password }) =>
    renewRecoveryCode(password).finally(this.remote.tryAgain),
  );

  protected override willUpdate(): void {
    this.remote.follow();
  }

  protected override async describeFailure(error: unknown): Promise<string> {
    return isUnanswered(error) ? say(RECOVERY.makeUnanswered) : super.describeFailure(error);
  }

  protected override render(): TemplateResult {
    const [{ account }, code] = [this.snapshot, freshRecoveryCode()];
    if (account && code) return recoverySlip(account, code);
    const last = this.remote.value;
    const standing = last?.createdAt
      ? say(RECOVERY.madeOn, { date: formatDate(last.createdAt) })
      : last && say(RECOVERY.none);
    return html`<form class="stack" aria-busy=${this.isBusy} @submit=${this.submit}>
      <p class="muted">${say(RECOVERY.about)}<br />${standing}</p>
      ${passwordField(say(ACCOUNT.password))} ${this.problemLine()}
      <button class="button mint">${say(RECOVERY.make)}</button>
    </form>`;
  }
}
