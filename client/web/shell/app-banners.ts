import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { refusalTitle } from '../screens/challenges/refusal-title.ts';
import { adoptStrayRuns, applyUpdate } from '../device/device.ts';
import { prefer, preferences } from '../base/preferences.ts';
import { DeviceElement } from '../ui/device-element.ts';
import { counted } from '../ui/format.ts';
import { CLOSE_ICON, icon } from '../base/icons.ts';

const REFUSALS_PAGE = '/challenges/sent';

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
        text: 'This device is refusing to save. Keep the app open, and free some space if you can.',
      },
      {
        isDue: connection === 'intercepted',
        text: 'This network wants you to sign on before anything syncs.',
        action: html`<a class="button" href="/?network" target="_self">Sign on</a>`,
      },
      {
        isDue: refused !== undefined && this.path !== REFUSALS_PAGE,
        text: refused ? `${refusalTitle(refused.mutation)}.` : '',
        action: html`<a class="button" href=${REFUSALS_PAGE}>See why</a>`,
      },
      {
        isDue: strayRuns > 0 && this.path !== '/register',
        text: `Move ${counted(strayRuns, 'earlier run')} to ${account?.username}?`,
        action: html`<button class="button mint" @click=${() => this.perform(adoptStrayRuns)}>
          Keep my runs
        </button>`,
        closeKey: `left-runs:${account?.id}:${strayRuns}`,
      },
      {
        isDue: updateReady,
        text: 'A new version is ready.',
        action: html`<button class="button mint" @click=${applyUpdate}>Update</button>`,
      },
      {
        isDue: !isSecureContext,
        text: 'This address is not HTTPS, so the game cannot be installed or opened offline. All else works.',
        closeKey: 'knows-insecure',
      },
    ];
  }

  private closeButton(closeKey: string): TemplateResult {
    const close = (): void => {
      prefer({ closedBanners: [...preferences().closedBanners, closeKey] });
      this.requestUpdate();
    };
    return html`<button class="icon-button" aria-label="Close notice" @click=${close}>
      ${icon(CLOSE_ICON)}
    </button>`;
  }

  protected override render(): TemplateResult {
    const { closedBanners } = preferences();
    const due = this.banners().filter(
      ({ isDue, closeKey = '' }) => isDue && !closedBanners.includes(closeKey),
    );
    return html`<aside aria-label="Notices" aria-live="polite">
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
