// Each language is a build of its own, so changing it is an update: its service worker installs all of
// it or none, and the page then reloads. Without a worker, the server answers the reload in that language.
import { fileUrl } from '../../../shared/protocol/addresses.ts';
import { cookieName } from '../../../shared/protocol/base-path.ts';
import { LANGUAGE_COOKIE } from '../../../shared/words/choose-language.ts';
import { LANGUAGE } from '../../../shared/words/en/language.ts';
import { prefer, preferences } from '../base/preferences.ts';
import { getSnapshot, publish } from './snapshot.ts';
import { browserLanguage, wantedLanguage } from './wanted-language.ts';
import { checkForUpdate, controller, isWanted, offerReload, onNewController } from './worker.ts';

const FIRST_RETRY_MS = 4000;
const LAST_RETRY_MS = 30_000;
const COOKIE_SECONDS = 365 * 86_400;

/** Of the wanted language. `ready` means that a reload would show it. */
export type LanguageState = 'shown' | 'fetching' | 'awaitingNetwork' | 'ready';

let state: LanguageState = 'shown';
let retry: ReturnType<typeof setTimeout> | undefined;
/** Since the launch or the choice. A reload could then cut short a small game, or a form. */
let hasActed = false;

export const languageState = (): LanguageState => state;

function setState(latest: LanguageState): void {
  state = latest;
  publish({});
}

/** Choosing the browser's own language goes back to following the browser. */
export function setLanguage(language: string): void {
  prefer({ language: language === browserLanguage() ? null : language });
  hasActed = false;
  tellServer(language);
  if (language === LANGUAGE.tag) checkForUpdate();
  start();
}

export function followLanguage(): void {
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (hasActed = true), true);
  for (const type of ['languagechange', 'online']) addEventListener(type, start);
  onNewController(start);
  start();
}

const start = (): void => void pursue(FIRST_RETRY_MS);

/** Tries again by the clock as well, since a network can come back without an `online` event. */
async function pursue(retryMs: number): Promise<void> {
  clearTimeout(retry);
  const wanted = wantedLanguage();
  // At each launch, because Safari keeps a script's cookie for a week only.
  if (preferences().language || wanted !== LANGUAGE.tag) tellServer(wanted);
  if (wanted === LANGUAGE.tag) return setState('shown');

  setState(navigator.onLine && retryMs === FIRST_RETRY_MS ? 'fetching' : 'awaitingNetwork');
  retry = setTimeout(() => void pursue(Math.min(retryMs * 2, LAST_RETRY_MS)), retryMs);
  const hasCome = controller() ? isWanted(controller()) : await isServedIn(wanted);
  if (!hasCome || wanted !== wantedLanguage()) return checkForUpdate();

  clearTimeout(retry);
  setState('ready');
  offerReload();
  const { updateReady, storageFailing } = getSnapshot();
  if (updateReady && !storageFailing && !hasActed) location.reload();
}

function tellServer(language: string): void {
  document.cookie = `${cookieName(LANGUAGE_COOKIE)}=${language};path=${fileUrl('/')};max-age=${COOKIE_SECONDS};samesite=lax`;
}

const isServedIn = (language: string): Promise<boolean> =>
  fetch(location.href, { method: 'HEAD', cache: 'no-store' }).then(
    ({ headers }) => headers.get('content-language') === language,
    () => false,
  );
