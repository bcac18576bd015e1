// The parts of the frame that show what the device knows. They load just after the first screen.
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { accountUrl } from '../account/links.ts';
import { getSnapshot, subscribe } from '../device/snapshot.ts';
import '../install/install-button.ts';
import { renewPush } from '../notifications/push.ts';
import { DeviceElement } from '../ui/device-element.ts';
import './app-banners.ts';
import './status.css';

const LARGEST_COUNT = 99;

@customElement('sync-status')
export class SyncStatus extends DeviceElement {
  /** The page on screen, which a sign-in returns to. */
  @property() path = '';

  protected override render(): TemplateResult | undefined {
    const { ready, account, connection, waiting, catchingUp } = this.snapshot;
    if (!ready) return undefined;
    const isSignedIn = account && connection !== 'signed-out';
    const isOffline = isSignedIn && connection !== 'online';
    const settled = catchingUp ? 'Syncing' : 'Synced';
    return html`<small ?hidden=${!isOffline}>Offline</small>
      <span role="status" aria-label="Sync" class=${isOffline || waiting > 0 ? 'waiting' : ''}>
        ${isSignedIn ? html`<b>${waiting > 0 ? `${waiting} waiting` : settled}</b>` : html`<a href=${accountUrl('/login')}>Sign in to sync</a>`}
      </span>`;
  }
}

@customElement('unread-count')
export class UnreadCount extends DeviceElement {
  protected override render(): TemplateResult | undefined {
    const { unread } = this.snapshot;
    if (unread === 0) return undefined;
    return html` <b>${unread > LARGEST_COUNT ? `${LARGEST_COUNT}+` : unread}</b>
      <span class="visually-hidden">unread</span>`;
  }
}

let renewedFor: string | undefined;

/** Once for each account that is signed in during this visit, as soon as the server answers. */
function renewPushOnce(): void {
  const { account, connection, catchingUp } = getSnapshot();
  if (!account || connection === 'signed-out') renewedFor = undefined;
  else if (account.id !== renewedFor && connection === 'online' && !catchingUp) {
    renewedFor = account.id;
    renewPush();
  }
}

subscribe(renewPushOnce);
renewPushOnce();
