import { GUARD } from '../../base/router.ts';

/** Set while the browser steps back off the guard, which it does in its own time. */
let dropping: Promise<unknown> | undefined;

/**
 * Gives the game the whole screen and keeps it awake, until `signal` aborts. `interrupt` is called
 * when the player looks away or goes Back.
 */
export function guardPlay(interrupt: () => void, signal: AbortSignal): void {
  // A swipe from the screen's edge pops this entry, and so never leaves the page.
  const catchBack = (): void => {
    if (history.state !== GUARD && !signal.aborted) history.pushState(GUARD, '');
    addEventListener('popstate', interrupt, { signal });
  };
  if (dropping) void dropping.then(catchBack);
  else catchBack();
  for (const type of ['blur', 'pagehide']) addEventListener(type, interrupt, { signal });
  for (const type of ['visibilitychange', 'freeze']) document.addEventListener(type, interrupt, { signal });

  const wakeLock = navigator.wakeLock?.request().catch(() => undefined);
  document.documentElement.toggleAttribute('data-playing', true);
  signal.addEventListener('abort', () => {
    document.documentElement.toggleAttribute('data-playing', false);
    void wakeLock?.then((lock) => lock?.release());
  });
}

/** Takes the guard out of the history, so that a game leaves Back nothing to undo. */
export async function dropGuard(): Promise<void> {
  if (history.state === GUARD && !dropping) {
    dropping = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
    history.back();
  }
  await dropping;
  dropping = undefined;
}
