import { html, type TemplateResult } from 'lit';
import { PROFILE } from '../../../../shared/words/en/profile.ts';
import { say } from '../../../../shared/words/say.ts';
import { adoptStrayRuns } from '../../device/device.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import './run-list.ts';

/** The profile of whoever is playing on this device. */
export class ProfileElement extends DeviceElement {
  protected runsCard(): TemplateResult {
    const { strayRuns } = this.snapshot;
    return html`<section class="card stack">
        <h2>${say(PROFILE.runs)}</h2>
        <run-list class="stack"></run-list>
        <button class="button" ?hidden=${strayRuns === 0} @click=${() => this.perform(adoptStrayRuns)}>
          ${say(PROFILE.addRuns, { count: strayRuns })}
        </button>
        <open-run-file></open-run-file>
      </section>
      ${this.problemLine()}`;
  }
}
