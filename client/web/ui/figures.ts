import { html, type TemplateResult } from 'lit';
import './figures.css';

/** A row of large numbers, each over its name. */
export const figures = (named: Record<string, number | string | TemplateResult>): TemplateResult =>
  html`<dl class="figures">
    ${Object.entries(named).map(
      ([name, figure]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${figure}</dd>
        </div>`,
    )}
  </dl>`;
