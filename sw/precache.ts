// Each build has a cache of its own. An earlier one stays while a tab may still be running that build,
// because the files that it loads lazily are gone from the server.
import { findPage } from '../shared/protocol/pages.ts';

declare const self: ServiceWorkerGlobalScope;
/** Written by vite.config.ts: this build's name, and the hash of each of its files by path. */
declare const BUILD: { name: string; hashes: Record<string, string> };

const { name, hashes } = BUILD;
const CACHE_PREFIX = 'chomp-duel-';
const CACHE_NAME = CACHE_PREFIX + name;
const SHELL = '/';

const hasHashInName = (path: string): boolean => path.startsWith('/assets/');

/** All of the files or none. Their hashes are checked, so a Wi-Fi portal's page is never cached. */
export async function precacheThisBuild(): Promise<void> {
  const requests = Object.entries(hashes).map(
    ([path, integrity]) =>
      new Request(path, { integrity, cache: hasHashInName(path) ? 'default' : 'no-cache' }),
  );
  await (await caches.open(CACHE_NAME)).addAll(requests);
}

/** Nothing for a request that is the network's to answer. */
export function answerFromCache(request: Request): Promise<Response> | undefined {
  const { origin, pathname, searchParams } = new URL(request.url);
  // `?network`, and any path that is not the app's, is how a sign-on proxy gets its turn.
  if (origin !== location.origin || searchParams.has('network')) return undefined;
  const path = request.mode === 'navigate' && findPage(pathname) ? SHELL : pathname;
  if (!(path in hashes || hasHashInName(path))) return undefined;

  const cacheName = path in hashes ? CACHE_NAME : undefined;
  return caches.match(path, { cacheName, ignoreVary: true }).then((cached) => cached ?? fetch(request));
}

/** Call when a page has just launched. If it is alone and nothing newer has come, no other build is needed. */
export async function tidyCaches(): Promise<void> {
  // The browser may have cleared the cache and kept the worker.
  if (!(await caches.match(SHELL, { cacheName: CACHE_NAME, ignoreVary: true }))) await precacheThisBuild();

  const others = (await caches.keys()).filter((it) => it.startsWith(CACHE_PREFIX) && it !== CACHE_NAME);
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (tabs.length <= 1 && !installing && !waiting) await Promise.all(others.map((it) => caches.delete(it)));
}
