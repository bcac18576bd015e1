import { html, nothing, type TemplateResult } from 'lit';

/** The views of one page, as a row of links. */
export const chipLinks = (label: string, links: Record<string, string>, current: string): TemplateResult =>
  html`<nav class="row chips" aria-label=${label}>
    ${Object.entries(links).map(
      ([name, href]) =>
        html`<a class="chip" href=${href} aria-current=${name === current ? 'page' : nothing}>${name}</a>`,
    )}
  </nav>`;
