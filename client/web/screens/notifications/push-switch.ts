import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ALERTS } from '../../../../shared/words/en/alerts.ts';
import { say } from '../../../../shared/words/say.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { BELL_ICON, icon } from '../../base/icons.ts';
import { type PushState, pushState, turnPushOff, turnPushOn } from '../../device/push.ts';

/** In these, a tap on the switch could change nothing. */
const OUT_OF_REACH: readonly PushState[] = ['unsupported', 'refused', 'signedOut'];

@customElement('push-switch')
export class PushSwitch extends DeviceElement {
  protected override render(): TemplateResult {
    const state = pushState();
    const toggle = (): Promise<void> => this.perform(state === 'on' ? turnPushOff : turnPushOn);
    return html`<div class="stack" aria-busy=${this.isBusy}>
      <p class="muted" aria-live="polite">${say(ALERTS[state])}</p>
      <button class="button" ?hidden=${OUT_OF_REACH.includes(state)} @click=${toggle}>
        ${icon(BELL_ICON)} ${say(state === 'on' ? ALERTS.turnOff : ALERTS.turnOn)}
      </button>
      ${this.problemLine()}
    </div>`;
  }
}
