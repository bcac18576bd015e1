// Safari ends a subscription after three pushes that show nothing, or whose event fails. So every push
// shows something: while the app has the focus, when it is somebody else's, and when it cannot be read.
import { fileUrl, pageUrl } from '../shared/protocol/addresses.ts';
import { findPage } from '../shared/protocol/pages.ts';
import type { PushPayload } from '../shared/protocol/push.ts';
import { PUSH_STAND_IN } from '../shared/words/en/push.ts';
import { say } from '../shared/words/say.ts';
import { showBadge } from './store/badge.ts';
import type { Store } from './store/database.ts';
import type { WorkerMessage } from './store/messages.ts';
import { subscribeToPush } from './store/push-subscription.ts';
import { getLogin } from './store/login.ts';
import { within } from './store/within.ts';

declare const self: ServiceWorkerGlobalScope;

const STORAGE_PATIENCE_MS = 3000;

type Alert = Pick<PushPayload, 'title' | 'body' | 'url'>;

export async function showPush(store: Store, data: PushMessageData | null): Promise<void> {
  const alert = await within(STORAGE_PATIENCE_MS, readAlert(store, data)).catch(() => undefined);
  const { title, body, url } = alert ?? standIn(say(PUSH_STAND_IN.unreadable), pageUrl('/notifications'));
  // Without `renotify`, a result would replace its challenge's alert in silence.
  const grouping = { tag: url, renotify: true };
  await self.registration.showNotification(title, {
    ...grouping,
    body,
    icon: fileUrl('/icons/icon-192.png'),
    badge: fileUrl('/icons/badge.png'),
    data: url,
  });
}

async function readAlert(store: Store, data: PushMessageData | null): Promise<Alert | undefined> {
  const payload: Partial<PushPayload> | undefined = data?.json();
  const { userId, title, body = '', url, unread = 0 } = payload ?? {};
  if (!title || !url) return undefined;
  const { account } = await getLogin(store);
  if (!account || account.id !== userId) return standIn(say(PUSH_STAND_IN.forAnother), pageUrl('/'));
  showBadge(unread);
  return { title, body, url };
}

const standIn = (body: string, url: string): Alert => ({ title: say(PUSH_STAND_IN.title), body, url });

/** An open page is asked to go there by itself, since loading the address anew would cut a game short. */
export async function openNotification(notification: Notification): Promise<void> {
  notification.close();
  const url: string = notification.data;
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tab = tabs.find((each) => findPage(new URL(each.url).pathname));
  if (tab) {
    tab.postMessage({ type: 'open', url } satisfies WorkerMessage);
    await tab.focus();
  } else {
    await self.clients.openWindow(url);
  }
}

/** For when the browser has dropped or replaced the subscription. If this fails, the next launch renews it. */
export async function renewSubscription(store: Store): Promise<void> {
  const { account } = await getLogin(store);
  if (account) await subscribeToPush(store, self.registration.pushManager);
}
