// Web Push on this device. Each account that signs in here makes its own choice.
import { ApiError, request } from '../../../sw/store/api.ts';
import { subscribeToPush } from '../../../sw/store/push-subscription.ts';
import { within } from '../../../sw/store/within.ts';
import { prefer, preferences } from '../base/preferences.ts';
import { store } from './page-store.ts';
import { getSnapshot, publish, subscribe } from './snapshot.ts';
import { syncNow } from './triggers.ts';
import { endSubscription, installedWorker } from './worker.ts';

/** A browser that cannot reach its push service may never answer. */
const SUBSCRIBE_PATIENCE_MS = 30_000;

/** What stood in the way of subscribing. */
type Fault = 'noWorker' | 'noService' | 'noServer' | 'unlistedService';
export type PushState = 'on' | 'off' | 'unsupported' | 'refused' | 'signedOut' | Fault;

let fault: Fault | undefined;

/** Screens hear of it as they do of any change on the device. */
function setFault(latest: Fault | undefined): void {
  fault = latest;
  publish({});
}

const accountId = (): string => getSnapshot().account?.id ?? '';

const isWanted = (): boolean => preferences().pushAccounts.includes(accountId());

function setWanted(wanted: boolean): void {
  const others = preferences().pushAccounts.filter((id) => id !== accountId());
  prefer({ pushAccounts: wanted ? [...others, accountId()] : others });
}

export function pushState(): PushState {
  if (!isSecureContext || !('PushManager' in window && 'Notification' in window)) return 'unsupported';
  if (Notification.permission === 'denied') return 'refused';
  // The server drops a subscription with its login.
  if (getSnapshot().connection === 'signed-out') return 'signedOut';
  return fault ?? (Notification.permission === 'granted' && isWanted() ? 'on' : 'off');
}

/** Call it straight from a tap: browsers ask for permission only then. `pushState` tells how it went. */
export async function turnPushOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') return;
  const found = await trySubscribing();
  setWanted(!found);
  setFault(found);
}

/** Works offline: the server drops a subscription as soon as the push service says that it is gone. */
export async function turnPushOff(): Promise<void> {
  setWanted(false);
  request(store, 'DELETE /push-subscription').catch(() => {});
  await endSubscription();
}

/** Subscribes again at each launch and sign-in, since browsers drop subscriptions without a word. */
export function keepPushFresh(): void {
  let renewedFor: string | undefined;
  const renewOnce = (): void => {
    const { account, connection, catchingUp } = getSnapshot();
    const isCutOff = fault === 'noServer' && connection !== 'online';
    if (!account || connection === 'signed-out' || isCutOff) {
      renewedFor = undefined;
    } else if (account.id !== renewedFor && connection === 'online' && !catchingUp) {
      renewedFor = account.id;
      void renew();
    }
  };
  subscribe(renewOnce);
  renewOnce();
}

async function renew(): Promise<void> {
  setFault(undefined);
  if (pushState() === 'on') setFault(await trySubscribing());
}

async function trySubscribing(): Promise<Fault | undefined> {
  const registration = await installedWorker();
  if (!registration) return 'noWorker';
  try {
    const subscribing = subscribeToPush(store, registration.pushManager).then(() => true);
    return (await within(SUBSCRIBE_PATIENCE_MS, subscribing)) ? undefined : 'noService';
  } catch (error) {
    if (!(error instanceof ApiError)) return 'noService';
    if (error.code === 'invalid_request') return 'unlistedService';
    // A sync finds out whether the network or the login has gone.
    void syncNow();
    return 'noServer';
  }
}
