import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { pageUrl } from '../../../shared/protocol/addresses.ts';
import { ROUND } from '../../../shared/words/en/round.ts';
import { RECOVERY } from '../../../shared/words/en/recovery.ts';
import { STATUS } from '../../../shared/words/en/status.ts';
import { explain } from '../../../shared/words/reasons.ts';
import { say } from '../../../shared/words/say.ts';
import { RecoveryOffer } from '../screens/account/recovery-offer.ts';
import { recoverySlip } from '../screens/account/recovery-slip.ts';
import { strayRunsOffer } from '../screens/account/stray-runs.ts';
import { refusalTitle } from '../screens/challenges/refusal-title.ts';
import { canStore } from '../device/can-store.ts';
import { pendingClaim } from '../device/claims.ts';
import { adoptStrayRuns, applyUpdate } from '../device/device.ts';
import { languageState } from '../device/language.ts';
import { languageNames, wantedLanguage } from '../device/wanted-language.ts';
import { joins } from '../device/leagues.ts';
import { freshRecoveryCode } from '../device/recovery.ts';
import { holdTaps } from '../base/hold-taps.ts';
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
  @state() private isStorageBlocked = false;
  private readonly recoveryOffer = new RecoveryOffer(this);
  private shownCount = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    void canStore().then((can) => (this.isStorageBlocked = !can));
  }

  /** A notice that comes or goes moves the whole page. In a game they are hidden, and move nothing. */
  protected override updated(): void {
    const count = this.querySelectorAll('aside > :is(div, section)').length;
    const main = document.querySelector('main');
    if (count !== this.shownCount && this.offsetParent && main)
      [this, main].forEach((moved) => holdTaps(moved));
    this.shownCount = count;
  }

  private banners(): Banner[] {
    const { storageFailing, connection, updateReady, outbox, delay, strayRuns, account, deletedId } =
      this.snapshot;
    const refused = outbox.findLast(({ problem }) => problem);
    const hasNewLanguage = languageState() === 'ready';
    const code = pendingClaim() ?? '';
    const invitation = pageUrl('/c/:code', { code });
    const leagueCode = joins.pending();
    const league = pageUrl('/l/:code', { code: leagueCode ?? '' });
    return [
      {
        isDue: storageFailing || this.isStorageBlocked,
        text: say(this.isStorageBlocked ? STATUS.storageBlocked : STATUS.storageFailing),
      },
      { isDue: deletedId !== undefined, text: say(STATUS.accountDeleted), closeKey: `deleted-${deletedId}` },
      {
        isDue: connection === 'intercepted',
        text: say(STATUS.intercepted),
        action: html`<a class="button" href=${pageUrl('/', { network: '' })} target="_self"
          >${say(STATUS.signOn)}</a
        >`,
      },
      {
        isDue: refused !== undefined && this.path !== REFUSALS_PAGE,
        text: refused ? refusalTitle(refused) : '',
        action: html`<a class="button" href=${REFUSALS_PAGE}>${say(STATUS.seeWhy)}</a>`,
      },
      { isDue: delay !== undefined, text: delay ? explain(delay) : '' },
      {
        isDue: code !== '' && ![invitation, pageUrl('/register'), pageUrl('/login')].includes(this.path),
        text: say(STATUS.pendingClaim),
        action: html`<a class="button" href=${invitation}>${say(STATUS.seeWhy)}</a>`,
      },
      {
        isDue: leagueCode !== undefined && this.path.toLowerCase() !== league.toLowerCase(),
        text: say(ROUND.pendingJoin),
        action: html`<a class="button" href=${league}>${say(STATUS.seeWhy)}</a>`,
      },
      {
        isDue: strayRuns > 0 && this.path !== pageUrl('/register'),
        text: say(STATUS.strayRuns, { count: strayRuns, username: account?.username ?? '' }),
        action: html`<button class="button mint" @click=${() => this.perform(adoptStrayRuns)}>
          ${say(STATUS.keepRuns)}
        </button>`,
        closeKey: strayRunsOffer(),
      },
      {
        isDue: updateReady && hasNewLanguage,
        text: say(STATUS.languageReady, { language: languageNames()[wantedLanguage()] }),
        action: html`<button class="button mint" @click=${applyUpdate}>
          ${say(STATUS.switchLanguage)}
        </button>`,
      },
      {
        isDue: updateReady && !hasNewLanguage,
        text: say(STATUS.updateReady),
        action: html`<button class="button mint" @click=${applyUpdate}>${say(STATUS.update)}</button>`,
      },
      {
        isDue: this.recoveryOffer.key !== undefined,
        text: say(RECOVERY.offer),
        action: html`<a class="button mint" href=${pageUrl('/settings', { open: 'recovery-code' })}
          >${say(RECOVERY.takeOffer)}</a
        >`,
        closeKey: this.recoveryOffer.key,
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
    const [{ account }, recoveryCode] = [this.snapshot, freshRecoveryCode()];
    return html`<aside aria-label=${say(STATUS.notices)} aria-live="polite">
      ${due.map(
        ({ text, action, closeKey }) =>
          html`<div>
            <p>${text}</p>
            ${action} ${closeKey && this.closeButton(closeKey)}
          </div>`,
      )}
      ${account && recoveryCode ? recoverySlip(account, recoveryCode) : ''} ${this.problemLine()}
    </aside>`;
  }
}
