import { html, type TemplateResult } from 'lit';

export interface Page {
  title: string;
  content: TemplateResult;
}

/** The page for any address but `/`, once its code has loaded. */
export async function loadPage(_url: URL): Promise<Page> {
  return { title: 'Not found', content: html`<div class="page"><h1>Not found</h1></div>` };
}
