import type { PushPayload } from '../shared/protocol/push.ts';
import type { Store } from './store/database.ts';
import type { WorkerMessage } from './store/messages.ts';
import { getSession } from './store/session.ts';
import { showBadge } from './store/badge.ts';

declare const self: ServiceWorkerGlobalScope;

/** Shows it even while the app has the focus: Safari ends a subscription whose pushes show nothing. */
export async function showPush(
  store: Store,
  { userId, title, body, url, unread }: PushPayload,
): Promise<void> {
  const { account } = await getSession(store);
  if (account?.id !== userId) return;
  showBadge(unread);
  await self.registration.showNotification(title, {
    body,
    icon: '/icons/icon-192.png',
    badge: '/icons/badge.png',
    tag: url,
    data: url,
  });
}

/** An open page is asked to go there by itself, since loading the address anew would cut a game short. */
export async function openNotification(notification: Notification): Promise<void> {
  notification.close();
  const url: string = notification.data;
  const [tab] = await self.clients.matchAll({ type: 'window' });
  if (tab) {
    tab.postMessage({ type: 'open', url } satisfies WorkerMessage);
    await tab.focus();
  } else {
    await self.clients.openWindow(url);
  }
}
