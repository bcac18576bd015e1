import { LANGUAGE } from '../../shared/words/en/language.ts';
import { request } from './api.ts';
import type { Store } from './database.ts';

/** Subscribes this browser, or finds it subscribed, and has the server send the login's pushes there. */
export async function subscribeToPush(store: Store, manager: PushManager): Promise<void> {
  const { publicKey } = await request(store, 'GET /push-key');
  const options = { userVisibleOnly: true, applicationServerKey: publicKey };
  const subscription = await manager.subscribe(options).catch(async (error: DOMException) => {
    if (error.name !== 'InvalidStateError') throw error;
    // The server has new keys, and the subscription under its old ones is in the way.
    await (await manager.getSubscription())?.unsubscribe();
    return manager.subscribe(options);
  });
  const { p256dh, auth } = subscription.toJSON().keys ?? {};
  const body = { endpoint: subscription.endpoint, keys: { p256dh, auth }, language: LANGUAGE.tag };
  await request(store, 'PUT /push-subscription', { body });
}
