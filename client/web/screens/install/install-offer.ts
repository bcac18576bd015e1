// Chromium offers installation once, early in a page's life, so this is part of the first bundle.
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { navigate } from '../../base/router.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallPrompt | undefined;

/** Calls back when `canPromptInstall` may have changed. */
export const onInstallChange = new Set<() => void>();

export function catchInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    keep(event as InstallPrompt);
  });
  addEventListener('appinstalled', () => keep(undefined));
}

function keep(next?: InstallPrompt): void {
  offer = next;
  for (const listener of onInstallChange) listener();
}

export const canPromptInstall = (): boolean => offer !== undefined;

export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** An offer can be used once. If the browser goes back on it, Settings has the steps. */
export function promptInstall(): void {
  offer?.prompt().catch(() => navigate(pageUrl('/settings')));
  keep(undefined);
}
