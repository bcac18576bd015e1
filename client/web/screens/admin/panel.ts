import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { HostAction, Outcome } from '../../../../shared/protocol/admin.ts';
import { api } from '../../device/device.ts';
import { confirmInSheet } from '../../ui/confirm.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import '../../ui/share-button.ts';
import { questionFor } from './questions.ts';

/** One view of the admin page. It keeps nothing on the device, and reads afresh after each action. */
export abstract class Panel<Data> extends DeviceElement {
  @state() protected data?: Data;
  @state() private outcome?: Outcome;

  protected abstract fetch(): Promise<Data>;
  protected abstract show(data: Data): TemplateResult;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.perform(() => this.refresh());
  }

  protected async refresh(): Promise<void> {
    this.data = await this.fetch();
  }

  /** Call it within `perform`. `subject` names what an id stands for. False if the admin thinks better of it. */
  protected async act(action: HostAction, subject = ''): Promise<boolean> {
    const question = questionFor(action, subject);
    if (question && !(await confirmInSheet(question))) return false;
    this.outcome = undefined;
    try {
      const outcome = await api('POST /admin/actions', { body: action });
      // An invitation code is about to be in the list, with its link.
      this.outcome = action.action === 'make-code' ? { message: outcome.message } : outcome;
    } finally {
      // What came of it is at the top, and the button may have been far down.
      scrollTo(0, 0);
      this.querySelector<HTMLElement>('.outcome')?.focus({ preventScroll: true });
    }
    return true;
  }

  protected async actAndRefresh(action: HostAction, subject?: string): Promise<void> {
    if (await this.act(action, subject)) await this.refresh();
  }

  protected actionButton(label: string, action: HostAction, subject = '', style = ''): TemplateResult {
    return html`<button
      class="button ${style}"
      aria-label=${subject ? `${label}: ${subject}` : label}
      @click=${() => this.perform(() => this.actAndRefresh(action, subject))}
    >
      ${label}
    </button>`;
  }

  protected override render(): TemplateResult {
    const { data, outcome, problem } = this;
    const retry = html`<button class="button" @click=${() => this.perform(() => this.refresh())}>
      Try again
    </button>`;
    const waiting = problem ? retry : html`<p class="muted centred">Loading…</p>`;
    return html`<div class="outcome stack" tabindex="-1" role="status">
        ${this.problemLine()}${outcome && !problem ? showOutcome(outcome) : undefined}
      </div>
      ${data ? this.show(data) : waiting}`;
  }
}

function showOutcome({ message, code }: Outcome): TemplateResult {
  return html`<p class="good">${message}</p>
    ${
      code &&
      html`<p class="code">${code}</p>
        <share-button label="Share the code" .text=${code}></share-button>`
    }`;
}

export const textField = (label: string, name: string, value = ''): TemplateResult =>
  html`<label class="field">
    ${label}
    <input
      name=${name}
      .value=${value}
      dir="auto"
      autocomplete="off"
      autocapitalize="none"
      spellcheck="false"
      required
    />
  </label>`;
