// Each build has a cache for each language. An earlier one stays while a tab may still be running that build,
// because the files that it loads lazily are gone from the server.
import { apiUrl, fileUrl } from '../shared/protocol/addresses.ts';
import { pathInApp, storageName } from '../shared/protocol/base-path.ts';
import { findPage } from '../shared/protocol/pages.ts';
import { inLanguage } from '../shared/words/choose-language.ts';
import { LANGUAGE } from '../shared/words/en/language.ts';
import { fetchShell, SHELL } from './shell.ts';

declare const self: ServiceWorkerGlobalScope;
/** Written by vite.config.ts: this build's name, and the hashes of the scripts in its shell and of its files. */
declare const BUILD: { name: string; inline: Record<string, string>; hashes: Record<string, string> };

const { name, inline, hashes } = BUILD;
const CACHE_PREFIX = storageName('chomp-duel-');
const CACHE_NAME = CACHE_PREFIX + name;
const MANIFEST = fileUrl('/manifest.webmanifest');
const FILES = new Map(Object.entries(hashes).map(([path, hash]) => [fileUrl(path), hash]));

const hasHashInName = (url: string): boolean => url.startsWith(fileUrl('/assets/'));

const fromThisBuild = (url: string): Promise<Response | undefined> =>
  caches.match(url, { cacheName: CACHE_NAME, ignoreVary: true, ignoreSearch: true });

/** All of the files or none. Each is checked, so a Wi-Fi portal's page is never cached. */
export async function precacheThisBuild(): Promise<void> {
  const shell = await fetchShell(inline);
  const cache = await caches.open(CACHE_NAME);
  await cache.addAll(
    Array.from(FILES, ([url, integrity]) =>
      // The server writes the base path into the manifest. A portal fails on the icons, which come with it.
      url === MANIFEST
        ? new Request(inLanguage(url, LANGUAGE.tag), { cache: 'no-cache' })
        : new Request(url, { integrity, cache: hasHashInName(url) ? 'default' : 'no-cache' }),
    ),
  );
  for (const [url, response] of shell) await cache.put(url, response);
}

/** Nothing for a request that is the network's alone to answer. */
export function answerFromCache(request: Request): Promise<Response> | undefined {
  const { origin, pathname, searchParams } = new URL(request.url);
  // `?network` is how a sign-on proxy gets its turn.
  if (origin !== location.origin || request.method !== 'GET' || searchParams.has('network')) return undefined;
  const orNetwork = (cached?: Response): Response | Promise<Response> => cached ?? fetch(request);

  if (FILES.has(pathname)) return fromThisBuild(pathname).then(orNetwork);
  if (hasHashInName(pathname)) return caches.match(pathname, { ignoreVary: true }).then(orNetwork);
  if (request.mode !== 'navigate' || pathname.startsWith(apiUrl(''))) return undefined;
  if (findPage(pathname)) return fromThisBuild(SHELL).then(orNetwork);
  // Any other address may be a proxy's, or a newer release's. Without a network, the shell says "Not found".
  return fetch(request).catch(async () => (await fromThisBuild(SHELL)) ?? Response.error());
}

/** Call when a page has just launched. If it is alone and nothing newer has come, no other build is needed. */
export async function tidyCaches(): Promise<void> {
  // The browser may have cleared the cache and kept the worker.
  if (!(await fromThisBuild(SHELL))) await precacheThisBuild();

  const others = (await caches.keys()).filter((it) => it.startsWith(CACHE_PREFIX) && it !== CACHE_NAME);
  const clients = await self.clients.matchAll({ includeUncontrolled: true });
  const tabs = clients.filter(({ url }) => pathInApp(new URL(url).pathname));
  const { installing, waiting } = self.registration;
  if (tabs.length <= 1 && !installing && !waiting) await Promise.all(others.map((it) => caches.delete(it)));
}
