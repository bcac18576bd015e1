import type { Store } from './database.ts';

const NAME = 'chomp-duel';

/** The store of a page or the service worker. `onChange` hears of every change, whoever made it. */
export function openBrowserStore(onChange: () => void): Store {
  const channel = new BroadcastChannel(NAME);
  channel.addEventListener('message', onChange);
  return {
    name: NAME,
    fetch: (path, init) => fetch(path, init),
    // Plain HTTP has no locks. Two senders there only repeat each other: receipts and the cursor keep it right.
    lock: (work) => navigator.locks?.request(NAME, work) ?? work(),
    announce() {
      channel.postMessage('changed');
      onChange();
    },
  };
}
