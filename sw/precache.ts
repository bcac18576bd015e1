import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { findPage } from '../shared/protocol/pages.ts';

declare const self: ServiceWorkerGlobalScope;

const precache = new PrecacheController();

/** Each file is listed with its hash, so a Wi-Fi portal's page fails the install instead of being cached. */
export function precacheThisBuild(): void {
  precache.addToCacheList(self.__WB_MANIFEST);
  self.addEventListener('install', (event) => void precache.install(event));

  // Other paths, and pages with `?network`, are left alone: that is how a sign-on proxy gets its turn.
  registerRoute(
    ({ request, url }) =>
      request.mode === 'navigate' && findPage(url.pathname) && !url.searchParams.has('network'),
    precache.createHandlerBoundToURL('/index.html'),
  );
  registerRoute(new PrecacheRoute(precache));
  // A tab of an earlier build still loads its own files.
  registerRoute(/\/assets\//, async ({ request }) => (await caches.match(request)) ?? fetch(request));
}

/** Call when a page has just launched. If it is alone and nothing newer is cached, no other build is needed. */
export async function dropEarlierBuilds(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (tabs.length > 1 || installing || waiting) return;

  const cache = await caches.open(precache.strategy.cacheName);
  const current = new Set(precache.getURLsToCacheKeys().values());
  for (const file of await cache.keys()) if (!current.has(file.url)) await cache.delete(file);
}
