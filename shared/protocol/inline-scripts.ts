// The shell carries the first screen's scripts. The server allows them by their hashes, and the service worker
// knows its build's shell by them.

const INLINE_SCRIPT = /<script data-src="([^"]+)">(.*?)<\/script>/gs;

/** Each one's code, by the address that it has as a file. */
export const inlineScriptsOf = (shell: string): Map<string, string> =>
  new Map(Array.from(shell.matchAll(INLINE_SCRIPT), ([, url, code]) => [url, code]));
