// The page's side of the service worker: registration, messages and updates.
// The package's index cannot be tree-shaken, and would add 2 KB.
import { messageSW } from 'workbox-window/messageSW.js';
import { fileUrl } from '../../../shared/protocol/addresses.ts';
import { ENGLISH, inLanguage } from '../../../shared/words/choose-language.ts';
import type { Answers, PageMessage } from '../../../sw/store/messages.ts';
import { within } from '../../../sw/store/within.ts';
import { getSnapshot, publish } from './snapshot.ts';
import { wantedLanguage } from './wanted-language.ts';

const SCRIPT = fileUrl('/sw.js');
const UPDATE_CHECK_MS = 3_600_000;
const INSTALL_PATIENCE_MS = 30_000;

/** Missing on plain HTTP, and where the browser blocks workers. The development server has no worker. */
const workers: ServiceWorkerContainer | undefined = import.meta.env.DEV ? undefined : navigator.serviceWorker;

let registration: ServiceWorkerRegistration | undefined;
/** A newer build's worker has taken over, at the request of this tab or another. */
let isSuperseded = false;
let wantsUpdate = false;
let isPlaying = false;

/** A worker's address names its language. The English one has the address of the first release. */
function wantedScript(): string {
  const language = wantedLanguage();
  return new URL(language === ENGLISH ? SCRIPT : inLanguage(SCRIPT, language), location.href).href;
}

export const isWanted = (worker?: ServiceWorker | null): boolean => worker?.scriptURL === wantedScript();

/** Under a base path, the worker of an installation above it controls the page until this one's has come. */
const isOwn = (worker?: ServiceWorker | null): worker is ServiceWorker =>
  Boolean(worker) && new URL(worker!.scriptURL).pathname === SCRIPT;

export const controller = (): ServiceWorker | undefined =>
  isOwn(workers?.controller) ? workers.controller : undefined;

async function activeRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const nearest = await workers?.getRegistration();
  return isOwn(nearest?.active) ? nearest : undefined;
}

export const onNewController = (listener: () => void): void =>
  workers?.addEventListener('controllerchange', listener);

export function registerWorker(): void {
  if (!workers) return;
  let wasControlled = Boolean(controller());
  onNewController(() => {
    if (!controller()) return;
    isSuperseded ||= wasControlled;
    wasControlled = true;
    if (wantsUpdate) location.reload();
    else offerUpdate();
  });
  controller()?.postMessage({ type: 'launched' } satisfies PageMessage);

  workers.register(wantedScript()).then(takeRegistration, tryAgainLater);
  // A page that was on its way while the first worker took over has been missed.
  if (!wasControlled)
    activeRegistration().then(
      (own) => own?.active?.postMessage({ type: 'claim' } satisfies PageMessage),
      tryAgainLater,
    );
  addEventListener('online', checkForUpdate);
  document.addEventListener('visibilitychange', checkForUpdate);
  setInterval(checkForUpdate, UPDATE_CHECK_MS);

  // The sign-on link has done its work, and this address would not open offline.
  if (new URLSearchParams(location.search).has('network'))
    history.replaceState(history.state, '', location.pathname);
}

function takeRegistration(registered?: ServiceWorkerRegistration): void {
  registration = registered;
  registration?.addEventListener('updatefound', followInstallation);
  followInstallation();
}

function followInstallation(): void {
  const { installing, waiting, active } = registration ?? {};
  installing?.addEventListener('statechange', followInstallation);
  // Another language takes over unasked, so that the next load is in it. No open page is disturbed.
  if (isWanted(waiting) && !isWanted(active)) activate(waiting!);
  else offerUpdate();
}

const activate = (worker: ServiceWorker): void =>
  worker.postMessage({ type: 'activate' } satisfies PageMessage);

/** Until there is a worker the page does its own saving, so a failure needs nothing but the next check. */
const tryAgainLater = (): void => {};

/** The controlling worker's answer, or `undefined` if there is no worker, or it fails or is too slow. */
export async function askWorker<Message extends PageMessage>(
  message: Message,
  patienceMs: number,
): Promise<Answers[Message['type']] | undefined> {
  const worker = controller();
  return worker && within(patienceMs, messageSW(worker, message)).catch(() => undefined);
}

/** The registration once its worker is active, or nothing if that fails. */
export async function installedWorker(): Promise<ServiceWorkerRegistration | undefined> {
  return workers && within(INSTALL_PATIENCE_MS, install(workers)).catch(() => undefined);
}

async function install(container: ServiceWorkerContainer): Promise<ServiceWorkerRegistration> {
  const current = (await activeRegistration()) ?? (await container.register(wantedScript()));
  const coming = current.installing ?? current.waiting;
  if (current.active) return current;
  return new Promise((resolve, reject) => {
    coming?.addEventListener('statechange', () => {
      if (current.active) resolve(current);
      else if (coming.state === 'redundant') reject(new Error('The service worker did not install.'));
    });
  });
}

/** Also installs the first build, or another language, if the network failed it before. */
export function checkForUpdate(): void {
  if (!workers || document.hidden) return;
  const { installing, waiting, active } = registration ?? {};
  const isInstalled = active && isWanted(installing ?? waiting ?? active);
  const checking = isInstalled ? registration!.update() : workers.register(wantedScript());
  checking.then(takeRegistration, tryAgainLater);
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
  if (isWanted(registration?.waiting)) activate(registration!.waiting!);
  else location.reload();
}

/** For a page that lacks a file of its build. If a newer build is to be had, it reloads, and never resolves. */
export async function reloadIfOutdated(): Promise<void> {
  await within(INSTALL_PATIENCE_MS, fetchUpdate()).catch(tryAgainLater);
  if (!getSnapshot().updateReady) return;
  applyUpdate();
  await new Promise(() => {});
}

async function fetchUpdate(): Promise<void> {
  const current = await activeRegistration();
  if (!current) return;
  await current.update();
  const { installing } = current;
  if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  takeRegistration(current);
}

/** For when a reload would bring something new, with no worker to say so. */
export function offerReload(): void {
  isSuperseded = true;
  offerUpdate();
}

function offerUpdate(): void {
  const isWaiting = Boolean(controller()) && isWanted(registration?.waiting);
  publish({ updateReady: !isPlaying && (isWaiting || isSuperseded) });
}

export async function endSubscription(): Promise<void> {
  const current = await activeRegistration();
  // Not awaited, since it tells the push service too, and there may be no network.
  (await current?.pushManager.getSubscription())?.unsubscribe().catch(() => {});
}

/** Ends this browser's push subscription, and takes back the notifications that are showing. */
export async function stopPush(): Promise<void> {
  try {
    await endSubscription();
    const current = await activeRegistration();
    for (const notification of (await current?.getNotifications()) ?? []) notification.close();
  } catch {
    // A browser without push has nothing to stop.
  }
}
