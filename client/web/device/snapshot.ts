// The only part of this folder that the first screen loads: what is known, and a way to hear of changes.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { View } from '../../../sw/store/view.ts';

export interface Snapshot extends View {
  /** False until storage has been read. Until then, the rest describes a guest who has never played. */
  ready: boolean;
  /** The first try to sync, since launch or since signing in, has not ended: the mirror may be stale. */
  catchingUp: boolean;
  /** Storage is refusing to work. A finished run waits in memory, so the page must stay open. */
  storageFailing: boolean;
  /** A newer build is on the device and no game is on, so `applyUpdate` can be offered. */
  updateReady: boolean;
  /** Of other players, by `usernameKey`. Read them through `displayNameOf`. */
  displayNames: ReadonlyMap<string, string>;
}

let current: Snapshot = {
  ready: false,
  catchingUp: true,
  storageFailing: false,
  updateReady: false,
  account: null,
  connection: 'online',
  waiting: 0,
  outbox: [],
  profile: null,
  unconfirmedPoints: 0,
  unread: 0,
  bests: {},
  stageBests: {},
  dailyDates: [],
  recentGames: {},
  displayNames: new Map(),
  rivalries: new Map(),
  strayRuns: 0,
};

const listeners = new Set<(snapshot: Snapshot) => void>();

export const getSnapshot = (): Snapshot => current;

/** Calls `listener` after every change, until the returned function is called. */
export function subscribe(listener: (snapshot: Snapshot) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** For this folder's own use. */
export function publish(changes: Partial<Snapshot>): void {
  current = { ...current, ...changes };
  for (const listener of listeners) listener(current);
}

/** Renders its host again whenever the snapshot changes. */
export class DeviceController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #unsubscribe?: () => void;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get snapshot(): Snapshot {
    return current;
  }

  hostConnected(): void {
    this.#unsubscribe = subscribe(() => this.#host.requestUpdate());
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#unsubscribe?.();
  }
}
