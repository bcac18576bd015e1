import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../../shared/words/numbers.ts';
import './figures.css';

/** A number that stands out in a sentence. */
export const boldNumber = (number: number): TemplateResult => html`<b>${formatNumber(number)}</b>`;

/** A row of large numbers, each over its name. */
export const figures = (named: Record<string, number | string | TemplateResult>): TemplateResult =>
  html`<dl class="figures">
    ${Object.entries(named).map(
      ([name, figure]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${typeof figure === 'number' ? formatNumber(figure) : figure}</dd>
        </div>`,
    )}
  </dl>`;
