import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { findUsername } from '../../../../shared/protocol/names.ts';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { RECOVERY } from '../../../../shared/words/en/recovery.ts';
import { say } from '../../../../shared/words/say.ts';
import { recover } from '../../device/device.ts';
import { Remote } from '../../ui/remote.ts';
import { EntranceElement } from './entrance-element.ts';
import { codeField, newPasswordField, usernameField } from './fields.ts';
import { hostContact } from './host-contact.ts';
import { accountUrl } from './links.ts';
import { isUnanswered } from './password-element.ts';

@customElement('recover-page')
export class RecoverPage extends EntranceElement {
  private readonly server = new Remote(this, 'GET /server');

  private readonly submit = this.onEnter<'username' | 'recoveryCode' | 'newPassword'>((fields) =>
    recover({ ...fields, username: findUsername(fields.username) }),
  );

  protected override willUpdate(): void {
    this.server.follow();
  }

  protected override async describeFailure(error: unknown): Promise<string> {
    return isUnanswered(error) ? say(RECOVERY.recoverUnanswered) : super.describeFailure(error);
  }

  protected override render(): TemplateResult {
    return html`<div class="page entrance">
      <form class="booth stack" aria-busy=${this.isBusy} @submit=${this.submit}>
        <h1>${say(RECOVERY.title)}</h1>
        <p class="muted">${say(RECOVERY.hint)}</p>
        ${usernameField({ value: this.snapshot.account?.username })}
        ${codeField({ label: say(RECOVERY.code), name: 'recoveryCode' })}
        ${newPasswordField(say(ACCOUNT.newPassword), 'newPassword')} ${this.problemLine()}
        <button class="button primary large">${say(RECOVERY.recover)}</button>
      </form>
      <div class="card stack">
        <p>${say(RECOVERY.askHost)}</p>
        ${hostContact(this.server.value?.contact)}
      </div>
      <a class="button quiet" href=${accountUrl('/login')}>${say(ACCOUNT.signIn)}</a>
    </div>`;
  }
}
