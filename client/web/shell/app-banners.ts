import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pageUrl } from '../../../shared/protocol/addresses.ts';
import { STATUS } from '../../../shared/words/en/status.ts';
import { say } from '../../../shared/words/say.ts';
import { refusalTitle } from '../screens/challenges/refusal-title.ts';
import { adoptStrayRuns, applyUpdate } from '../device/device.ts';
import { prefer, preferences } from '../base/preferences.ts';
import { DeviceElement } from '../ui/device-element.ts';
import { CLOSE_ICON, icon } from '../base/icons.ts';

const REFUSALS_PAGE = pageUrl('/challenges/sent');

interface Banner {
  isDue: boolean;
  text: string;
  action?: TemplateResult;
  /** Lets the player close it for good, and is remembered when they do. */
  closeKey?: string;
}

/** Whatever the player should know about the app itself, most urgent first. */
@customElement('app-banners')
export class AppBanners extends DeviceElement {
  /** The page on screen. */
  @property() path = '';

  private banners(): Banner[] {
    const { storageFailing, connection, updateReady, outbox, strayRuns, account } = this.snapshot;
    const refused = outbox.findLast(({ problem }) => problem);
    return [
      {
        isDue: storageFailing,
        text: say(STATUS.storageFailing),
      },
      {
        isDue: connection === 'intercepted',
        text: say(STATUS.intercepted),
        action: html`<a class="button" href=${pageUrl('/', { network: '' })} target="_self"
          >${say(STATUS.signOn)}</a
        >`,
      },
      {
        isDue: refused !== undefined && this.path !== REFUSALS_PAGE,
        text: refused ? refusalTitle(refused.mutation) : '',
        action: html`<a class="button" href=${REFUSALS_PAGE}>${say(STATUS.seeWhy)}</a>`,
      },
      {
        isDue: strayRuns > 0 && this.path !== pageUrl('/register'),
        text: say(STATUS.strayRuns, { count: strayRuns, username: account?.username ?? '' }),
        action: html`<button class="button mint" @click=${() => this.perform(adoptStrayRuns)}>
          ${say(STATUS.keepRuns)}
        </button>`,
        closeKey: `left-runs:${account?.id}:${strayRuns}`,
      },
      {
        isDue: updateReady,
        text: say(STATUS.updateReady),
        action: html`<button class="button mint" @click=${applyUpdate}>${say(STATUS.update)}</button>`,
      },
      {
        isDue: !isSecureContext,
        text: say(STATUS.insecure),
        closeKey: 'knows-insecure',
      },
    ];
  }

  private closeButton(closeKey: string): TemplateResult {
    const close = (): void => {
      prefer({ closedBanners: [...preferences().closedBanners, closeKey] });
      this.requestUpdate();
    };
    return html`<button class="icon-button" aria-label=${say(STATUS.closeNotice)} @click=${close}>
      ${icon(CLOSE_ICON)}
    </button>`;
  }

  protected override render(): TemplateResult {
    const { closedBanners } = preferences();
    const due = this.banners().filter(
      ({ isDue, closeKey = '' }) => isDue && !closedBanners.includes(closeKey),
    );
    return html`<aside aria-label=${say(STATUS.notices)} aria-live="polite">
      ${due.map(
        ({ text, action, closeKey }) =>
          html`<div>
            <p>${text}</p>
            ${action} ${closeKey && this.closeButton(closeKey)}
          </div>`,
      )}
      ${this.problemLine()}
    </aside>`;
  }
}
