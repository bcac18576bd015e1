import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { ReportKind, ReportReason } from '../../../shared/protocol/moderation.ts';
import { REPORT } from '../../../shared/words/en/report.ts';
import { say } from '../../../shared/words/say.ts';
import { api } from '../device/device.ts';
import { chooseInSheet } from './confirm.ts';
import { DeviceElement } from './device-element.ts';
import './last-resorts.css';

const REASONS: Record<ReportKind, ReportReason[]> = {
  name: ['offensive', 'impersonation', 'spam'],
  league: ['offensive', 'impersonation', 'spam'],
  run: ['cheating'],
};

/** Tells the host of something, with a preset reason. A guest sees nothing. */
@customElement('report-button')
export class ReportButton extends DeviceElement {
  @property() kind: ReportKind = 'name';
  /** The username, or the id of the league or the run. */
  @property() subject = '';
  @state() private isSent = false;

  private async report(): Promise<void> {
    const { kind, subject } = this;
    const answers = REASONS[kind].map((value) => ({ value, label: say(REPORT[value]) }));
    const reason = await chooseInSheet(say(REPORT[kind]), say(REPORT.privacy), answers);
    if (!reason) return;
    await api('POST /reports', { body: { kind, subject, reason } });
    this.isSent = true;
  }

  protected override render(): TemplateResult | undefined {
    if (!this.snapshot.account) return undefined;
    const { isSent } = this;
    // The button stays, so that the focus does, and says what came of it.
    return html`<button
        class="button quiet"
        aria-live="polite"
        aria-disabled=${isSent}
        @click=${() => isSent || this.perform(() => this.report())}
      >
        ${say(isSent ? REPORT.sent : REPORT[this.kind])}
      </button>
      ${this.problemLine()}`;
  }
}
