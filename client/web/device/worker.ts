// The page's side of the service worker: registration, messages and updates.
import { messageSW, Workbox } from 'workbox-window';
import type { Answers, PageMessage, WorkerMessage } from '../../../sw/store/messages.ts';
import { navigate } from '../shell/router.ts';
import { publish } from './snapshot.ts';

const UPDATE_CHECK_MS = 3_600_000;

/** Missing on plain HTTP, and where the browser blocks workers. */
const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

let registration: ServiceWorkerRegistration | undefined;
/** A newer build's worker has taken over, at the request of this tab or another. */
let isSuperseded = false;
let wantsUpdate = false;
let isPlaying = false;

export function registerWorker(): void {
  if (!workers || import.meta.env.DEV) return;
  const workbox = new Workbox('/sw.js');
  let wasControlled = Boolean(workers.controller);
  workbox.addEventListener('controlling', () => {
    isSuperseded = wasControlled;
    wasControlled = true;
    if (wantsUpdate) location.reload();
    else offerUpdate();
  });
  workbox.addEventListener('waiting', offerUpdate);
  workers.addEventListener('message', ({ data }: MessageEvent<WorkerMessage>) => {
    if (data.type === 'open') navigate(data.url);
  });
  workers.controller?.postMessage({ type: 'launched' } satisfies PageMessage);

  workbox.register().then(
    (registered) => (registration = registered),
    () => {
      // Without a worker the page does its own saving, and the next launch tries again.
    },
  );
  document.addEventListener('visibilitychange', checkForUpdate);
  setInterval(checkForUpdate, UPDATE_CHECK_MS);
}

/** The controlling worker's answer, or `undefined` if there is no worker, or it fails or is too slow. */
export function askWorker<Message extends PageMessage>(
  message: Message,
  patienceMs: number,
): Promise<Answers[Message['type']] | undefined> {
  return new Promise((resolve) => {
    if (!workers?.controller) return resolve(undefined);
    const timer = setTimeout(resolve, patienceMs);
    messageSW(workers.controller, message)
      .finally(() => clearTimeout(timer))
      .then(resolve, () => resolve(undefined));
  });
}

export function checkForUpdate(): void {
  if (!document.hidden) registration?.update().then(offerUpdate, () => {});
}

/** Says whether a game is on, paused or not. Meanwhile no update is offered, and this tab never reloads. */
export function setPlaying(playing: boolean): void {
  isPlaying = playing;
  if (playing) wantsUpdate = false;
  offerUpdate();
}

/** Reloads this tab into the new build. Other tabs carry on, and get the offer. */
export function applyUpdate(): void {
  wantsUpdate = true;
  if (registration?.waiting) registration.waiting.postMessage({ type: 'activate' } satisfies PageMessage);
  else location.reload();
}

function offerUpdate(): void {
  const isWaiting = Boolean(workers?.controller && registration?.waiting);
  publish({ updateReady: !isPlaying && (isWaiting || isSuperseded) });
}

/** Ends this browser's push subscription, and takes back the notifications that are showing. */
export async function stopPush(): Promise<void> {
  try {
    const current = await workers?.getRegistration();
    for (const notification of (await current?.getNotifications()) ?? []) notification.close();
    // Not awaited, since it tells the push service too, and there may be no network.
    (await current?.pushManager.getSubscription())?.unsubscribe().catch(() => {});
  } catch {
    // A browser without push has nothing to stop.
  }
}
