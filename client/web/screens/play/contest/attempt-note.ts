import { html, type TemplateResult } from 'lit';

/** On an attempt's pause sheet: `usual`, unless there is `news` of its contest. */
export const attemptNote = (usual: string, news?: string): TemplateResult =>
  html`<span class=${news ? 'problem' : ''} .textContent=${news ?? usual}></span>`;
