// When to sync. A worker's timers die with it, so the page keeps the schedule.
import { apiUrl } from '../../../shared/protocol/addresses.ts';
import { coalesce } from '../../../sw/store/coalesce.ts';
import { keepOpponentRuns } from '../../../sw/store/opponent-runs.ts';
import { createSync } from '../../../sw/store/sync.ts';
import { refresh, store } from './page-store.ts';
import { getSnapshot, publish, subscribe } from './snapshot.ts';
import { askWorker, checkForUpdate } from './worker.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const WORKER_PATIENCE_MS = 60_000;
const REOPEN_STREAM_MS = 10_000;
/** For a browser that cannot be poked. */
const POLL_MS = 20_000;

const syncInPage = createSync(store);
const prefetch = coalesce(() => keepOpponentRuns(store));

let failures = 0;
let retryTimer: number | undefined;
let latestCatchUp: Promise<void> | undefined;

/** Resolves when the try has ended, well or not: the snapshot tells which. It never fails. */
export async function syncNow(): Promise<void> {
  const outcome = (await askWorker({ type: 'sync/2' }, WORKER_PATIENCE_MS)) ?? (await syncInPage());
  clearTimeout(retryTimer);
  if (outcome.retry) {
    // Spread out, so that a server coming back is not met by every device at once.
    const backoff = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++) * (1 - Math.random() / 2);
    retryTimer = setTimeout(() => void syncNow(), Math.max(backoff, outcome.notBeforeMs));
  } else {
    failures = 0;
  }
  if (getSnapshot().connection === 'online') void prefetch();
}

/** Syncs once `preparation` has ended, and says from now until then that the mirror may be stale. */
export async function catchUp(preparation?: Promise<void>): Promise<void> {
  const current = (latestCatchUp = Promise.allSettled([preparation]).then(syncNow).then(refresh));
  publish({ catchingUp: true });
  await current;
  if (current === latestCatchUp) publish({ catchingUp: false });
}

export function keepInSync(): void {
  addEventListener('online', startAfresh);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) listenForPokes();
    else startAfresh();
  });
  subscribe(listenForPokes);
  if (!window.EventSource) setInterval(() => document.hidden || void syncNow(), POLL_MS);
  void refresh();
  void catchUp();
}

function startAfresh(): void {
  failures = 0;
  // A page that was frozen in the background has missed announcements.
  void refresh();
  void syncNow();
}

let stream: { accountId: string; source?: EventSource } | undefined;

/** Only a visible tab listens, because HTTP/1.1 allows a browser six connections to a server. */
function listenForPokes(): void {
  const { account, connection } = getSnapshot();
  const accountId = document.hidden || connection === 'signed-out' ? undefined : account?.id;
  if (stream?.accountId === accountId) return;
  stream?.source?.close();
  stream = accountId ? { accountId, source: openStream() } : undefined;
}

function openStream(): EventSource | undefined {
  if (!window.EventSource) return undefined;
  const source = new EventSource(apiUrl('/events'));
  source.addEventListener('message', () => void syncNow());
  source.addEventListener('error', () => {
    // A stream that comes back may come from a new release.
    source.addEventListener('open', checkForUpdate, { once: true });
    // The browser reconnects by itself after a network error, but gives up on an error status.
    if (source.readyState !== EventSource.CLOSED) return;
    void syncNow();
    setTimeout(() => {
      if (stream?.source !== source) return;
      stream = undefined;
      listenForPokes();
    }, REOPEN_STREAM_MS);
  });
  return source;
}
