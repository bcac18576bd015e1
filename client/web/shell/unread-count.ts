import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DeviceElement } from '../ui/device-element.ts';

const LARGEST_COUNT = 99;

@customElement('unread-count')
export class UnreadCount extends DeviceElement {
  protected override render(): TemplateResult | undefined {
    const { unread } = this.snapshot;
    if (unread === 0) return undefined;
    const count = unread > LARGEST_COUNT ? `${LARGEST_COUNT}+` : unread;
    return html`<b>${count}</b> <span class="visually-hidden">unread</span>`;
  }
}
