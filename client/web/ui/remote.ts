import { html, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { pageUrl } from '../../../shared/protocol/addresses.ts';
import type { ArgumentsOf, GetRouteName, ReplyOf } from '../../../shared/protocol/routes.ts';
import { fromNow } from '../../../shared/words/dates.ts';
import { PAGES } from '../../../shared/words/en/pages.ts';
import { joinSentences } from '../../../shared/words/lists.ts';
import { say } from '../../../shared/words/say.ts';
import { type ApiError, type Copy, fetchCopy, getCopy } from '../device/device.ts';
import { getSnapshot } from '../device/snapshot.ts';
import { emptyState, lostStall, waitingStall } from './scenes.ts';

const RENEW_MS = 30_000;
/** Doubles with each failure, up to `RENEW_MS`. */
const FIRST_RETRY_MS = 2000;

interface Lookup<Name extends GetRouteName> {
  input: ArgumentsOf<Name>;
  copy?: Copy<ReplyOf<Name>>;
  error?: ApiError;
  failures: number;
}

/** Something that lives on the server: its last copy at once, then fresh ones for as long as it is in view. */
export class Remote<Name extends GetRouteName> implements ReactiveController {
  private readonly host: ReactiveControllerHost & HTMLElement;
  private readonly route: Name;
  private lookup?: Lookup<Name>;
  private occasion = '';
  private timer?: number;

  constructor(host: ReactiveControllerHost & HTMLElement, route: Name) {
    this.host = host;
    this.route = route;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('online', this.renew);
    document.addEventListener('visibilitychange', this.renewInView);
  }

  hostDisconnected(): void {
    removeEventListener('online', this.renew);
    document.removeEventListener('visibilitychange', this.renewInView);
    clearTimeout(this.timer);
  }

  get value(): ReplyOf<Name> | undefined {
    return this.lookup?.copy?.value;
  }

  /** Why the last try failed, if it did. */
  get error(): ApiError | undefined {
    return this.lookup?.error;
  }

  /** Looks it up, and at once again when a sync may have changed the answer. */
  follow(...input: ArgumentsOf<Name>): void {
    const { connection, waiting, profile } = getSnapshot();
    const occasion = JSON.stringify([input, connection, waiting === 0, profile?.points, profile?.rating]);
    if (occasion === this.occasion) return;
    this.occasion = occasion;
    if (JSON.stringify(input) !== JSON.stringify(this.lookup?.input)) this.lookup = { input, failures: 0 };
    this.renew();
  }

  /** An answer to an earlier request that is still on its way is then ignored. */
  private readonly renew = (): void => {
    clearTimeout(this.timer);
    if (this.lookup) void this.fill((this.lookup = { ...this.lookup }));
  };

  /** The player's own try, which shows that it is at work. */
  readonly tryAgain = (): void => {
    if (this.lookup) this.lookup.error = undefined;
    this.renew();
  };

  /** What is not there is not asked for again unprompted, since the server counts misses. */
  private readonly renewInView = (): void => {
    if (!document.hidden && this.error?.code !== 'not_found') this.renew();
  };

  /** Says how old the value is and why, or why there is none. */
  notice(): TemplateResult {
    const { copy, error } = this.lookup ?? {};
    if (copy) return html`<small class="centred">${describeAge(copy, error)}</small>`;
    if (!error) return html`<p class="muted centred">${say(PAGES.lookingUp)}</p>`;
    if (error.code === 'unauthenticated') {
      const signIn = pageUrl('/login', { then: location.pathname + location.search });
      const way = html`<a class="button mint" href=${signIn}>${say(PAGES.signIn)}</a>`;
      return emptyState(waitingStall(), say(PAGES.nothingToShow), error.message, way);
    }
    const retry = html`<button class="button primary" @click=${this.tryAgain}>
      ${say(PAGES.tryAgain)}
    </button>`;
    return emptyState(
      lostStall(),
      say(PAGES.nothingToShow),
      error.message,
      error.code === 'not_found' ? undefined : retry,
    );
  }

  private async fill(lookup: Lookup<Name>): Promise<void> {
    // Where storage is blocked there is no copy, and the network still answers.
    if (!lookup.error) lookup.copy ??= await getCopy(this.route, ...lookup.input).catch(() => undefined);
    this.host.requestUpdate();
    let waitMs = RENEW_MS;
    try {
      lookup.copy = await fetchCopy(this.route, ...lookup.input);
      lookup.error = undefined;
      lookup.failures = 0;
    } catch (failure) {
      const error = (lookup.error = failure as ApiError);
      if (error.code === 'not_found') lookup.copy = undefined;
      waitMs = Math.max(error.retryAfterMs, Math.min(RENEW_MS, FIRST_RETRY_MS * 2 ** lookup.failures++));
    }
    if (lookup !== this.lookup || !this.host.isConnected) return;
    this.timer = setTimeout(this.renewInView, waitMs);
    this.host.requestUpdate();
  }
}

function describeAge({ fetchedAt }: Copy<unknown>, error?: ApiError): string {
  const when = fromNow(fetchedAt);
  if (!error) return say(PAGES.updated, { when });
  return navigator.onLine
    ? joinSentences([error.message, say(PAGES.oldCopy, { when })])
    : say(PAGES.offlineCopy, { when });
}
