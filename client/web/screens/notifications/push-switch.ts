import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DeviceElement } from '../../ui/device-element.ts';
import { BELL_ICON, icon } from '../../base/icons.ts';
import { type PushState, pushState, turnPushOff, turnPushOn } from '../../device/push.ts';

const EXPLANATIONS: Record<PushState, string> = {
  on: 'This device tells you of challenges, results and deadlines.',
  off: 'Hear of a challenge or a result while the app is closed.',
  refused: 'Your browser blocks alerts from this site. Your news still arrives in Notifications.',
  unsupported: 'Alerts need a secure address and, on an iPhone, the installed app.',
};

@customElement('push-switch')
export class PushSwitch extends DeviceElement {
  protected override render(): TemplateResult {
    const state = pushState();
    const toggle = (): Promise<void> => this.perform(state === 'on' ? turnPushOff : turnPushOn);
    return html`<div class="stack" aria-busy=${this.isBusy}>
      <p class="muted" aria-live="polite">${EXPLANATIONS[state]}</p>
      <button class="button" ?hidden=${state !== 'on' && state !== 'off'} @click=${toggle}>
        ${icon(BELL_ICON)} Turn ${state === 'on' ? 'off' : 'on'} alerts
      </button>
      ${this.problemLine()}
    </div>`;
  }
}
