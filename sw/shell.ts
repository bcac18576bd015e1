// Fetches the document that every address opens.
import { fileUrl, pageUrl } from '../shared/protocol/addresses.ts';
import { inlineScriptsOf } from '../shared/protocol/inline-scripts.ts';
import { findPage } from '../shared/protocol/pages.ts';
import { inLanguage } from '../shared/words/choose-language.ts';
import { LANGUAGE } from '../shared/words/en/language.ts';

declare const self: ServiceWorkerGlobalScope;

export const SHELL = pageUrl('/');

/** What the server adds for a chat to show, which is true of one address alone. */
const PREVIEW_TAG = /<meta (property="og|name="twitter):[^>]*>/g;

/**
 * Known by the hashes of its scripts, and not by one of its own: many proxies add a script to any page. Resolves
 * to what to cache: the shell, and its scripts as files, for the pilots' worker.
 */
export async function fetchShell(hashes: Record<string, string>): Promise<[string, Response][]> {
  for (const request of await placesToLook()) {
    const response = await fetch(request).catch(() => undefined);
    if (!response?.ok) continue;
    const shell = (await response.text()).replaceAll(PREVIEW_TAG, '');
    const scripts = inlineScriptsOf(shell);
    const checks = Object.entries(hashes).map(
      async ([path, hash]) => hash === (await hashOf(scripts.get(fileUrl(path)))),
    );
    if ((await Promise.all(checks)).includes(false)) continue;
    const headers = new Headers(response.headers);
    for (const name of ['content-encoding', 'content-length']) headers.delete(name);
    return [
      ...Array.from(scripts, ([url, code]): [string, Response] => [
        url,
        new Response(code, { headers: { 'content-type': 'text/javascript' } }),
      ]),
      [SHELL, new Response(shell, { headers })],
    ];
  }
  throw new Error('The page that came is not the one of this build.');
}

/** On a first visit the browser has it already, under whichever address was opened. */
async function placesToLook(): Promise<Request[]> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const opened = tabs.map(({ url }) => url).filter((url) => findPage(new URL(url).pathname));
  return [
    ...opened.map(
      (url) => new Request(url, { cache: 'only-if-cached', mode: 'same-origin', redirect: 'error' }),
    ),
    ...[SHELL, inLanguage(SHELL, LANGUAGE.tag)].map(
      (url) => new Request(url, { cache: 'no-cache', redirect: 'error' }),
    ),
  ];
}

async function hashOf(code = ''): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(code));
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}
