import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { STATUS } from '../../../shared/words/en/status.ts';
import { say } from '../../../shared/words/say.ts';
import { accountUrl } from '../screens/account/links.ts';
import { DeviceElement } from '../ui/device-element.ts';

@customElement('sync-status')
export class SyncStatus extends DeviceElement {
  /** The page on screen. When it changes, so does the place that a sign-in returns to. */
  @property() path = '';

  protected override render(): TemplateResult | undefined {
    const { ready, connection } = this.snapshot;
    if (!ready) return undefined;
    const isOffline = this.isSignedIn && connection !== 'online';
    return html`<small ?hidden=${!isOffline}>${say(STATUS.offline)}</small>
      <span role="status" aria-label=${say(STATUS.sync)}>${this.reading()}</span>`;
  }

  private get isSignedIn(): boolean {
    return this.snapshot.account !== null && this.snapshot.connection !== 'signed-out';
  }

  private reading(): TemplateResult {
    const { waiting, catchingUp } = this.snapshot;
    if (!this.isSignedIn) return html`<a href=${accountUrl('/login')}>${say(STATUS.signInToSync)}</a>`;
    if (waiting > 0) return html`<b class="waiting">${say(STATUS.waiting, { count: waiting })}</b>`;
    return catchingUp
      ? html`<b class="waiting">${say(STATUS.syncing)}</b>`
      : html`<b>${say(STATUS.synced)}</b>`;
  }
}
