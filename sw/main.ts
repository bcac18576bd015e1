// The service worker: it opens the app offline, saves and syncs for the pages, and shows pushes.
import './find-base-path.ts';
import { answerFromCache, completeForAccount, precacheThisBuild, tidyCaches } from './precache.ts';
import { openNotification, renewSubscription, showPush } from './push.ts';
import { openBrowserStore } from './store/browser-store.ts';
import type { Answers, PageMessage } from './store/messages.ts';
import { saveMutation } from './store/outbox.ts';
import { keepOpponentRuns } from './store/opponent-runs.ts';
import { GUEST } from './store/schema.ts';
import { createSync } from './store/sync.ts';
import { within } from './store/within.ts';

declare const self: ServiceWorkerGlobalScope;

/** Safari gives a push only seconds, and a request that hangs would outlast them. */
const PUSH_PATIENCE_MS = 8000;

const store = openBrowserStore(() => {});
const sync = createSync(store);

self.addEventListener('install', (event) => event.waitUntil(precacheThisBuild(store)));

// A first visit is controlled at once, so that it can go offline without a reload.
self.addEventListener('activate', (event) => event.waitUntil(takeControl()));

self.addEventListener('fetch', (event) => {
  const cached = answerFromCache(event.request);
  if (cached) event.respondWith(cached);
});

self.addEventListener('message', (event) => {
  const answering = answer(event.data).catch(() => undefined);
  event.waitUntil(answering.then((reply) => event.ports[0]?.postMessage(reply)));
});

self.addEventListener('sync', (event) => event.waitUntil(syncInBackground()));

self.addEventListener('push', (event) => {
  const showing = showPush(store, event.data).catch(() => {});
  const syncing = showing.then(syncInBackground).catch(requestBackgroundSync);
  event.waitUntil(Promise.all([showing, within(PUSH_PATIENCE_MS, syncing)]));
});

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renewSubscription(store)));

self.addEventListener('notificationclick', (event) => event.waitUntil(openNotification(event.notification)));

async function answer(message: PageMessage): Promise<Answers[PageMessage['type']]> {
  switch (message.type) {
    case 'save':
    case 'save/2':
      await saveMutation(store, message.owner, message.mutation);
      if (message.owner !== GUEST) requestBackgroundSync();
      return 'saved';
    case 'sync':
    case 'sync/2': {
      const outcome = await sync();
      followAccount();
      if (outcome.retry) requestBackgroundSync();
      return outcome;
    }
    case 'launched':
      await tidyCaches(store);
      return undefined;
    case 'claim':
      await takeControl();
      return undefined;
    case 'activate':
      await self.skipWaiting();
      return undefined;
    default:
      return undefined;
  }
}

async function takeControl(): Promise<void> {
  await self.clients.claim();
  followAccount();
}

/** Nothing waits for the download. If it fails, the next sync tries again. */
function followAccount(): void {
  completeForAccount(store).catch(() => {});
}

/** Asks to be woken when there is a network, even with every page closed. Only Chromium can, if allowed. */
function requestBackgroundSync(): void {
  self.registration.sync?.register('outbox').catch(() => {});
}

async function syncInBackground(): Promise<void> {
  // Failing is how a worker asks Background Sync to wake it again.
  if ((await sync()).retry) throw new Error('The sync is not finished.');
  await keepOpponentRuns(store);
}
