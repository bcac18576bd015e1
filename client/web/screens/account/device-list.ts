import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Device } from '../../../../shared/protocol/getting-in-routes.ts';
import { formatDate, fromNow } from '../../../../shared/words/dates.ts';
import { DEVICES } from '../../../../shared/words/en/devices.ts';
import { say } from '../../../../shared/words/say.ts';
import { api, signOut } from '../../device/device.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { Remote } from '../../ui/remote.ts';

@customElement('device-list')
export class DeviceList extends DeviceElement {
  private readonly remote = new Remote(this, 'GET /me/devices');

  protected override willUpdate(): void {
    this.remote.follow();
  }

  private act(work: () => Promise<void>): () => Promise<void> {
    return () => this.performAndHold(() => work().then(this.remote.tryAgain));
  }

  protected override render(): TemplateResult {
    const { value, error } = this.remote;
    if (!value) return this.remote.notice();
    const { devices, total } = value;
    const unlisted = total - devices.length;
    return html`<div class="stack" aria-busy=${this.isBusy}>
      <ul class="rows">
        ${devices.map((device) => this.row(device))}
      </ul>
      ${unlisted > 0 ? html`<small>${say(DEVICES.more, { count: unlisted })}</small>` : ''}
      ${error && this.remote.notice()} ${this.problemLine()}
      <button class="button" ?hidden=${total < 3} @click=${this.act(() => api('DELETE /me/devices'))}>
        ${say(DEVICES.signOutOthers)}
      </button>
      <small>${say(DEVICES.keepsScores)}</small>
    </div>`;
  }

  private row(device: Device): TemplateResult {
    const { id, current } = device;
    const name = nameOf(device);
    const end = this.act(() => (current ? signOut() : api('DELETE /me/devices/:id', { id })));
    return html`<li>
      <span>${name}<small class=${current ? 'good' : ''}>${describeUse(device)}</small></span>
      <button class="button quiet" aria-label=${say(DEVICES.signOutNamed, { device: name })} @click=${end}>
        ${say(DEVICES.signOut)}
      </button>
    </li>`;
  }
}

function nameOf({ browser, system }: Device): string {
  if (browser && system) return say(DEVICES.browserOn, { browser, system });
  return browser ?? system ?? say(DEVICES.unknown);
}

/** Until a login's first renewal, the exact time of signing in is the better clue. */
function describeUse({ current, createdAt, usedAt }: Device): string {
  if (current) return say(DEVICES.current);
  if (createdAt === usedAt) return say(DEVICES.since, { when: fromNow(createdAt) });
  return say(DEVICES.used, { date: formatDate(usedAt) });
}
