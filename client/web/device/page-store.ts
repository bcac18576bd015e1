// This page's handle on the store, which keeps the snapshot true.
import { explain } from '../../../shared/words/reasons.ts';
import { showBadge } from '../../../sw/store/badge.ts';
import { openBrowserStore } from '../../../sw/store/browser-store.ts';
import { coalesce } from '../../../sw/store/coalesce.ts';
import { freeze, type Store } from '../../../sw/store/database.ts';
import type { Owner } from '../../../sw/store/schema.ts';
import { ownerOf } from '../../../sw/store/login.ts';
import { readView } from '../../../sw/store/view.ts';
import { getSnapshot, publish } from './snapshot.ts';

export const store: Store = { ...openBrowserStore(() => void refresh()), explain };

addEventListener('pagehide', ({ persisted }) => {
  if (persisted) freeze(store, new Promise((thaw) => addEventListener('pageshow', thaw, { once: true })));
});

/** Resolves once the snapshot shows all that was committed before the call. */
export const refresh = coalesce(async (): Promise<void> => {
  // Where storage is blocked the app still opens, for a guest.
  const view = await readView(store).catch(() => undefined);
  publish({ ...view, ready: true });
  if (view) showBadge(view.unread);
});

/** The owner whom this page is showing. */
export async function currentOwner(): Promise<Owner> {
  if (!getSnapshot().ready) await refresh();
  return ownerOf(getSnapshot());
}
