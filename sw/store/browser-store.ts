import { storageName } from '../../shared/protocol/base-path.ts';
import type { Store } from './database.ts';

const NAME = storageName('chomp-duel');
const POLL_MS = 2000;

/** The store of a page or the service worker. `onChange` hears of every change, whoever made it. */
export function openBrowserStore(onChange: () => void): Store {
  const channel = openChannel(onChange);
  return {
    name: NAME,
    fetch: (path, init) => fetch(path, init),
    lock,
    announce() {
      channel?.postMessage('changed');
      onChange();
    },
  };
}

/** Where the browser lacks or refuses a channel, the changes that others make are looked for instead. */
function openChannel(onChange: () => void): BroadcastChannel | undefined {
  try {
    return Object.assign(new BroadcastChannel(NAME), { onmessage: onChange });
  } catch {
    setInterval(onChange, POLL_MS);
    return undefined;
  }
}

/**
 * Plain HTTP has no locks, and a browser may refuse one. Two senders then only repeat each other: receipts
 * and the cursor keep it right.
 */
async function lock<T>(work: () => Promise<T>): Promise<T> {
  let working: Promise<T> | undefined;
  try {
    return await navigator.locks.request(NAME, () => (working = work()));
  } catch {
    return working ?? work();
  }
}
