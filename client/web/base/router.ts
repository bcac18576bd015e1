import type { WorkerMessage } from '../../../sw/store/messages.ts';

/** The state of the entry that a game adds to the history, to catch Back. The next page takes its place. */
export const GUARD = 'playing';

/** Shows another page of the app without a load. */
export function navigate(url: string, { replace = false } = {}): void {
  const isHere = new URL(url, location.href).href === location.href;
  history[replace || isHere || history.state === GUARD ? 'replaceState' : 'pushState'](null, '', url);
  dispatchEvent(new Event('navigated'));
}

/** Takes over the app's own links and alerts, and calls back whenever the address may have changed. */
export function startRouter(onChange: () => void): void {
  addEventListener('navigated', onChange);
  addEventListener('popstate', onChange);
  addEventListener('click', followLink);
  // Here in the first script: once the document is parsed, Firefox and WebKit drop what nobody listens for.
  navigator.serviceWorker?.addEventListener('message', followAlert);
}

function followAlert({ data }: MessageEvent<WorkerMessage>): void {
  if (data.type === 'open') navigate(data.url);
}

/** A link with `target` or `download`, or a click with a modifier key, is left to the browser. */
function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest('a');
  if (!link || link.origin !== location.origin || link.target || link.hasAttribute('download')) return;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.href);
}
