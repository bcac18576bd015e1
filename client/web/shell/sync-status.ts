import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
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
    return html`<small ?hidden=${!isOffline}>Offline</small>
      <span role="status" aria-label="Sync">${this.reading()}</span>`;
  }

  private get isSignedIn(): boolean {
    return this.snapshot.account !== null && this.snapshot.connection !== 'signed-out';
  }

  private reading(): TemplateResult {
    const { waiting, catchingUp } = this.snapshot;
    if (!this.isSignedIn) return html`<a href=${accountUrl('/login')}>Sign in to sync</a>`;
    if (waiting > 0) return html`<b class="waiting">${waiting} waiting</b>`;
    return catchingUp ? html`<b class="waiting">Syncing</b>` : html`<b>Synced</b>`;
  }
}
