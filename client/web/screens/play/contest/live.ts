import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../../base/element.ts';
import { Stored } from '../../../device/stored.ts';

/** A contest as it stands, which may change under a game. It is kept fresh while anything shows it. */
export class Live<T> {
  value: T;
  readonly #read: () => Promise<T | undefined>;

  constructor(first: T, read: () => Promise<T | undefined>) {
    this.value = first;
    this.#read = read;
  }

  /** If it has left the device, as when another tab signs out, the last that was known stands. */
  async refresh(): Promise<void> {
    this.value = (await this.#read()) ?? this.value;
  }

  show(view: (value: T) => unknown): TemplateResult {
    return html`<live-part style="display:contents" .source=${this} .view=${view}></live-part>`;
  }
}

@customElement('live-part')
export class LivePart extends AppElement {
  @property({ attribute: false }) source!: Live<unknown>;
  @property({ attribute: false }) view!: (value: unknown) => unknown;
  protected readonly reading = new Stored(
    this,
    (source: Live<unknown>) => source.refresh(),
    () => [this.source],
  );

  protected override render(): unknown {
    return this.view(this.source.value);
  }
}
