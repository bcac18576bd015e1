// Each build has a cache for each language. An earlier one stays while a tab may still be running that build,
// because the files that it loads lazily are gone from the server.
import { apiUrl, fileUrl } from '../shared/protocol/addresses.ts';
import { pathInApp, storageName } from '../shared/protocol/base-path.ts';
import { findPage } from '../shared/protocol/pages.ts';
import { inLanguage } from '../shared/words/choose-language.ts';
import { LANGUAGE } from '../shared/words/en/language.ts';
import { fetchShell, SHELL } from './shell.ts';
import { coalesce } from './store/coalesce.ts';
import type { Store } from './store/database.ts';
import { getLogin } from './store/login.ts';

declare const self: ServiceWorkerGlobalScope;
/** Written by vite.config.ts. */
declare const BUILD: {
  name: string;
  /** The hashes of the scripts in the shell, and of the files. */
  inline: Record<string, string>;
  hashes: Record<string, string>;
  /** The files that a guest goes without until one is asked for. */
  forAccounts: string[];
};

const { name, inline, hashes, forAccounts } = BUILD;
const CACHE_PREFIX = storageName('chomp-duel-');
const CACHE_NAME = CACHE_PREFIX + name;
const MANIFEST = fileUrl('/manifest.webmanifest');
const FILES = new Map(Object.entries(hashes).map(([path, hash]) => [fileUrl(path), hash]));
const ACCOUNT_FILES = forAccounts.map((path) => fileUrl(path));

const hasHashInName = (url: string): boolean => url.startsWith(fileUrl('/assets/'));

const fromThisBuild = (url: string): Promise<Response | undefined> =>
  caches.match(url, { cacheName: CACHE_NAME, ignoreVary: true, ignoreSearch: true });

/** All of the files or none. Each is checked, so a Wi-Fi portal's page is never cached. */
async function keep(urls: string[]): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  await cache.addAll(
    urls.map((url) =>
      // The server writes the base path into the manifest. A portal fails on the icon, which comes with it.
      url === MANIFEST
        ? new Request(inLanguage(url, LANGUAGE.tag), { cache: 'no-cache' })
        : new Request(url, { integrity: FILES.get(url), cache: hasHashInName(url) ? 'default' : 'no-cache' }),
    ),
  );
}

const keepAccountFiles = coalesce(async () => {
  const kept = await Promise.all(ACCOUNT_FILES.map(fromThisBuild));
  if (kept.includes(undefined)) await keep(ACCOUNT_FILES);
});

/** Call whenever an account may have come. Signing in takes those files, but an inherited cookie does not. */
export async function completeForAccount(store: Store): Promise<void> {
  const login = await getLogin(store).catch(() => undefined);
  if (login?.account) await keepAccountFiles();
}

/** Only a first install leaves anything out: a guest may sign in while an update waits. */
export async function precacheThisBuild(store: Store): Promise<void> {
  const shell = await fetchShell(inline);
  await keep([...FILES.keys()].filter((url) => !ACCOUNT_FILES.includes(url)));
  await (self.registration.active ? keepAccountFiles() : completeForAccount(store));
  const cache = await caches.open(CACHE_NAME);
  for (const [url, response] of shell) await cache.put(url, response);
}

/** Nothing for a request that is the network's alone to answer. */
export function answerFromCache(request: Request): Promise<Response> | undefined {
  const { origin, pathname, searchParams } = new URL(request.url);
  // `?network` is how a sign-on proxy gets its turn.
  if (origin !== location.origin || request.method !== 'GET' || searchParams.has('network')) return undefined;
  const orNetwork = (cached?: Response): Response | Promise<Response> => cached ?? fetch(request);

  if (ACCOUNT_FILES.includes(pathname))
    return keepAccountFiles()
      .then(
        () => fromThisBuild(pathname),
        () => undefined,
      )
      .then(orNetwork);
  if (FILES.has(pathname)) return fromThisBuild(pathname).then(orNetwork);
  if (hasHashInName(pathname)) return caches.match(pathname, { ignoreVary: true }).then(orNetwork);
  if (request.mode !== 'navigate' || pathname.startsWith(apiUrl(''))) return undefined;
  if (findPage(pathname)) return fromThisBuild(SHELL).then(orNetwork);
  // Any other address may be a proxy's, or a newer release's. Without a network, the shell says "Not found".
  return fetch(request).catch(async () => (await fromThisBuild(SHELL)) ?? Response.error());
}

/** Call when a page has just launched. If it is alone and nothing newer has come, no other build is needed. */
export async function tidyCaches(store: Store): Promise<void> {
  // The browser may have cleared the cache and kept the worker.
  if (!(await fromThisBuild(SHELL))) await precacheThisBuild(store);
  await completeForAccount(store);

  const others = (await caches.keys()).filter((it) => it.startsWith(CACHE_PREFIX) && it !== CACHE_NAME);
  const clients = await self.clients.matchAll({ includeUncontrolled: true });
  const tabs = clients.filter(({ url }) => pathInApp(new URL(url).pathname));
  const { installing, waiting } = self.registration;
  if (tabs.length <= 1 && !installing && !waiting) await Promise.all(others.map((it) => caches.delete(it)));
}
