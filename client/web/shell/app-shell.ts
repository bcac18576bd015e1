import { loadExpansion } from '#expansion';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { pageUrl } from '../../../shared/protocol/addresses.ts';
import { FRAME } from '../../../shared/words/en/frame.ts';
import { say } from '../../../shared/words/say.ts';
import { AppElement } from '../base/element.ts';
import { tabBar, topBar } from './navigation.ts';
import { startRouter } from '../base/router.ts';
import type { Page } from './routes.ts';
import { tidyAddress } from './tidy-address.ts';
import './shell.css';

/** The frame round every page. Only the play page is in the first bundle; the rest load when asked for. */
@customElement('app-shell')
export class AppShell extends AppElement {
  @state() private page?: Page;
  private url?: URL;

  override connectedCallback(): void {
    super.connectedCallback();
    startRouter(() => void this.showAddress());
    void this.showAddress();
  }

  private async showAddress(): Promise<void> {
    const previous = this.url;
    const tidy = tidyAddress(location.href);
    if (tidy !== location.href) history.replaceState(history.state, '', tidy);
    if (previous?.href === location.href) return;
    const url = (this.url = new URL(location.href));
    const page = url.pathname === pageUrl('/') && !url.search ? playPage(url) : await laterPage(url);
    if (url !== this.url) return;
    this.page = page;
    document.title = page.title ? say(FRAME.pageTitle, { page: page.title }) : say(FRAME.appName);
    if (previous && previous.pathname !== url.pathname) await this.startAtTop();
  }

  /** Does for keyboards and screen readers what a page load would have done. */
  private async startAtTop(): Promise<void> {
    await this.updateComplete;
    scrollTo(0, 0);
    const main = this.querySelector('main');
    if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const path = location.pathname;
    return html`${topBar(path)} ${tabBar(path)}
      <app-banners .path=${path}></app-banners>
      <main tabindex="-1" aria-label=${this.page?.title || say(FRAME.appName)}>${this.page?.content}</main>`;
  }
}

function playPage({ search }: URL): Page {
  return {
    title: '',
    content: html`<play-page .search=${search}></play-page>`,
  };
}

/** Any of these may show a game that the first screen's rules cannot play. */
async function laterPage(url: URL): Promise<Page> {
  try {
    const [routes] = await Promise.all([
      url.pathname !== pageUrl('/') && import('./routes.ts'),
      loadExpansion(),
    ]);
    return routes ? await routes.loadPage(url) : playPage(url);
  } catch {
    // The network went before the service worker had its copy.
    return {
      title: say(FRAME.noConnection),
      content: html`<div class="page">
        <h1>${say(FRAME.noConnection)}</h1>
        <p>${say(FRAME.pageNotKept)}</p>
        <a class="button primary" href=${url.href} target="_self">${say(FRAME.tryAgain)}</a>
      </div>`,
    };
  }
}
