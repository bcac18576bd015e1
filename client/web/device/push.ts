// Web Push on this device. Each account that signs in here makes its own choice.
import { api } from './device.ts';
import { getSnapshot, subscribe } from './snapshot.ts';
import { prefer, preferences } from '../base/preferences.ts';

export type PushState = 'unsupported' | 'refused' | 'off' | 'on';

const accountId = (): string => getSnapshot().account?.id ?? '';

function setWanted(isWanted: boolean): void {
  const others = preferences().pushAccounts.filter((id) => id !== accountId());
  prefer({ pushAccounts: isWanted ? [...others, accountId()] : others });
}

export function pushState(): PushState {
  if (!isSecureContext || !('PushManager' in window)) return 'unsupported';
  if (Notification.permission === 'denied') return 'refused';
  return Notification.permission === 'granted' && preferences().pushAccounts.includes(accountId())
    ? 'on'
    : 'off';
}

/** Call it straight from a tap: browsers ask for permission only then. */
export async function turnPushOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') return;
  await subscribeToPush();
  setWanted(true);
}

/** Works offline: the server drops a subscription as soon as the push service says that it is gone. */
export async function turnPushOff(): Promise<void> {
  setWanted(false);
  const subscription = await (await pushManager()).getSubscription();
  if (!subscription) return;
  api('DELETE /push-subscription').catch(() => {});
  await subscription.unsubscribe();
}

/** Subscribes again at each launch and sign-in, since browsers drop subscriptions without a word. */
export function keepPushFresh(): void {
  let renewedFor: string | undefined;
  const renewOnce = (): void => {
    const { account, connection, catchingUp } = getSnapshot();
    if (!account || connection === 'signed-out') {
      renewedFor = undefined;
    } else if (account.id !== renewedFor && connection === 'online' && !catchingUp) {
      renewedFor = account.id;
      if (pushState() === 'on') subscribeToPush().catch(() => {});
    }
  };
  subscribe(renewOnce);
  renewOnce();
}

async function subscribeToPush(): Promise<void> {
  const { publicKey } = await api('GET /push-key');
  const manager = await pushManager();
  const options = { userVisibleOnly: true, applicationServerKey: publicKey };
  const subscription = await manager.subscribe(options).catch(async (error: DOMException) => {
    if (error.name !== 'InvalidStateError') throw error;
    // The server has new keys, and the subscription under its old ones is in the way.
    await (await manager.getSubscription())?.unsubscribe();
    return manager.subscribe(options);
  });
  const { p256dh, auth } = subscription.toJSON().keys ?? {};
  await api('PUT /push-subscription', { body: { endpoint: subscription.endpoint, keys: { p256dh, auth } } });
}

async function pushManager(): Promise<PushManager> {
  return (await navigator.serviceWorker.ready).pushManager;
}
