const GUARD = 'playing';

/**
 * Gives the game the whole screen and keeps it awake, until `signal` aborts. `interrupt` is called
 * when the player looks away or goes Back.
 */
export function guardPlay(interrupt: () => void, signal: AbortSignal): void {
  // A swipe from the screen's edge pops this entry, and so never leaves the page.
  if (history.state !== GUARD) history.pushState(GUARD, '');
  for (const type of ['popstate', 'blur', 'pagehide']) addEventListener(type, interrupt, { signal });
  for (const type of ['visibilitychange', 'freeze']) document.addEventListener(type, interrupt, { signal });

  const wakeLock = navigator.wakeLock?.request().catch(() => undefined);
  document.documentElement.toggleAttribute('data-playing', true);
  signal.addEventListener('abort', () => {
    document.documentElement.toggleAttribute('data-playing', false);
    void wakeLock?.then((lock) => lock?.release());
  });
}
