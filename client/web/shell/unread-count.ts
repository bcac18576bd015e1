import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { STATUS } from '../../../shared/words/en/status.ts';
import { formatNumber } from '../../../shared/words/numbers.ts';
import { say } from '../../../shared/words/say.ts';
import { DeviceElement } from '../ui/device-element.ts';

const LARGEST_COUNT = 99;

@customElement('unread-count')
export class UnreadCount extends DeviceElement {
  protected override render(): TemplateResult | undefined {
    const { unread } = this.snapshot;
    if (unread === 0) return undefined;
    const figure =
      unread > LARGEST_COUNT ? say(STATUS.moreThan, { count: LARGEST_COUNT }) : formatNumber(unread);
    return html`<b aria-hidden="true">${figure}</b>
      <span class="visually-hidden">${say(STATUS.unread, { figure })}</span>`;
  }
}
