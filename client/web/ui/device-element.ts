import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { STATUS } from '../../../shared/words/en/status.ts';
import { say } from '../../../shared/words/say.ts';
import { canStore } from '../device/can-store.ts';
import { ApiError } from '../device/device.ts';
import { DeviceController, type Snapshot } from '../device/snapshot.ts';
import { AppElement } from '../base/element.ts';
import { holdTaps } from '../base/hold-taps.ts';
import '../styles/forms.css';

/** A component that follows what the device knows, and acts for the player one thing at a time. */
export class DeviceElement extends AppElement {
  private readonly device = new DeviceController(this);
  @state() protected isBusy = false;
  @state() protected problem = '';

  protected get snapshot(): Snapshot {
    return this.device.snapshot;
  }

  /** Ignores a second tap while the first is at work, and keeps a failure for `problemLine`. */
  protected async perform(work: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.problem = '';
    try {
      await work();
    } catch (error) {
      this.problem = await this.describeFailure(error);
    } finally {
      this.isBusy = false;
    }
  }

  /** For work that takes its own button off the page, so that a second tap would hit what slides into its place. */
  protected async performAndHold(work: () => Promise<unknown>): Promise<void> {
    const page = this.closest('main') ?? this;
    holdTaps(page);
    await this.perform(work);
    holdTaps(page);
  }

  protected async describeFailure(error: unknown): Promise<string> {
    if (error instanceof ApiError) return error.message;
    return say((await canStore()) ? STATUS.failed : STATUS.storageBlocked);
  }

  /** A form's submit listener, which performs `work` with what was typed into each named field. */
  protected onSubmit<Name extends string>(
    work: (fields: Record<Name, string>) => Promise<unknown>,
  ): (event: SubmitEvent) => void {
    return (event) => {
      event.preventDefault();
      const fields = Object.fromEntries(new FormData(event.target as HTMLFormElement));
      void this.perform(() => work(fields as Record<Name, string>));
    };
  }

  protected problemLine(problem = this.problem): TemplateResult | undefined {
    return problem ? html`<p class="problem" role="alert">${problem}</p>` : undefined;
  }
}
