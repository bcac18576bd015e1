// The service worker that phones have installed. `first-release-worker.txt` is `dist/web/sw.js` as
// `npm run build:web` writes it at commit eecf8b1, byte for byte. It must never be changed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import type { Store } from '../../sw/store/database.ts';

export const FIRST_RELEASE_WORKER = readFileSync(
  join(import.meta.dirname, 'first-release-worker.txt'),
  'utf8',
);

/** Runs that script in this process, on a store's database and network. Returns the way to send it a message. */
export function startFirstReleaseWorker({ name, fetch }: Pick<Store, 'name' | 'fetch'>) {
  const listeners = new Map<string, (event: object) => void>();
  const factory = indexedDB;
  const scope = {
    self: { addEventListener: (type, listener) => listeners.set(type, listener), registration: {} },
    indexedDB: { open: (_: string, version?: number) => factory.open(name, version) },
    fetch,
    navigator: {},
    BroadcastChannel: class extends EventTarget {
      postMessage() {}
    },
  };
  runInThisContext(`(${Object.keys(scope).join()}) => {${FIRST_RELEASE_WORKER}\n}`)(...Object.values(scope));

  return (data: object) =>
    new Promise((postMessage) =>
      listeners.get('message')!({ data, ports: [{ postMessage }], waitUntil() {} }),
    );
}
