import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CHALLENGES } from '../../../../shared/words/en/challenges.ts';
import { PAGES } from '../../../../shared/words/en/pages.ts';
import { say } from '../../../../shared/words/say.ts';
import { dismiss, type OutboxItem, retry } from '../../device/device.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import './opponent-form.ts';
import { refusalTitle } from './refusal-title.ts';

/** A change that the server refused, with the reason and a way to put it right. */
@customElement('refusal-card')
export class RefusalCard extends DeviceElement {
  @property({ attribute: false }) item!: OutboxItem;

  protected override render(): TemplateResult {
    const { mutation, problem } = this.item;
    const remedy =
      mutation.type === 'challenge.send' && mutation.to !== null
        ? html`<opponent-form
            .runId=${mutation.runId}
            .opponent=${mutation.to}
            .sendId=${mutation.id}
          ></opponent-form>`
        : html`${this.problemLine(problem?.message)}
            <button class="button" @click=${() => this.perform(() => retry(mutation.id))}>
              ${say(PAGES.tryAgain)}
            </button>`;
    return html`<section class="card stack">
      <h2>${refusalTitle(mutation)}</h2>
      ${remedy} ${this.problemLine()}
      <button class="button quiet" @click=${() => this.perform(() => dismiss(mutation.id))}>
        ${say(CHALLENGES.dismiss)}
      </button>
    </section>`;
  }
}
