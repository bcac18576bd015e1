import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { PAGES } from '../../../shared/words/en/pages.ts';
import { say } from '../../../shared/words/say.ts';

const PAGE_SIZE = 20;

/** Shows a long list a page at a time, so that a page opens as fast with thousands of items as with ten. */
export class Pager {
  limit = PAGE_SIZE;
  private readonly host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.host = host;
  }

  /** One more than is shown tells whether there are more. */
  get toRead(): number {
    return this.limit + 1;
  }

  moreButton(total: number): TemplateResult | undefined {
    if (total <= this.limit) return undefined;
    const showMore = (): void => {
      this.limit += PAGE_SIZE;
      this.host.requestUpdate();
    };
    return html`<button class="button" @click=${showMore}>${say(PAGES.showMore)}</button>`;
  }
}
