import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { apiUrl } from '../../../../shared/protocol/addresses.ts';
import { ACCOUNT } from '../../../../shared/words/en/account.ts';
import { say } from '../../../../shared/words/say.ts';
import { DOWNLOAD_ICON, icon } from '../../base/icons.ts';
import { api, ApiError, syncNow } from '../../device/device.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { saveFile } from '../../ui/save-file.ts';
import { accountUrl } from './links.ts';

const FILE_NAME = 'chomp-duel.json';

/** The page fetches the file itself, since a browser says nothing of a download that fails. */
@customElement('data-export')
export class DataExport extends DeviceElement {
  @state() private isSaved = false;

  private async download(): Promise<void> {
    this.isSaved = false;
    if (this.snapshot.waiting > 0) await syncNow();
    saveFile(FILE_NAME, JSON.stringify(await api('GET /me/export')), 'application/json');
    this.isSaved = true;
  }

  private start(event: Event): void {
    event.preventDefault();
    void this.perform(() => this.download());
  }

  protected override async describeFailure(error: unknown): Promise<string> {
    const isSignedOut = error instanceof ApiError && error.code === 'unauthenticated';
    return isSignedOut ? say(ACCOUNT.exportSignedOut) : super.describeFailure(error);
  }

  protected override render(): TemplateResult {
    const address = apiUrl('/me/export');
    return html`<div class="stack" aria-busy=${this.isBusy}>
      <a class="button" href=${address} download=${FILE_NAME} @click=${this.start}>
        ${icon(DOWNLOAD_ICON)} ${say(ACCOUNT.export)}
      </a>
      ${this.problemLine()}
      ${this.problem === say(ACCOUNT.exportSignedOut) ? html`<a class="button mint" href=${accountUrl('/login')}>${say(ACCOUNT.signIn)}</a>` : ''}
      ${
        this.isSaved
          ? html`<p class="good" role="alert">${say(ACCOUNT.exported, { file: FILE_NAME })}</p>
              <a class="button quiet" href=${address} target="_blank">${say(ACCOUNT.exportDirectly)}</a>`
          : ''
      }
    </div>`;
  }
}
