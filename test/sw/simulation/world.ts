// Several devices, each with two tabs and no lock between them, and a network on which nothing moves
// until an action moves it. Only one thing runs at a time, so a seed always gives the same history.
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import type { Dialect } from '../../../server/database/database.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import type { Run } from '../../../shared/maze-game/run.ts';
import type { Store } from '../../../sw/store/database.ts';
import { createSync } from '../../../sw/store/sync.ts';
import { openStore } from '../../support/device.ts';
import { startFirstReleaseWorker } from '../../support/first-release-worker.ts';
import { createDice, type Dice } from './dice.ts';
import { type Host, startHost } from './host.ts';

export const PLAYERS = ['Ada', 'Bob', 'Cyd'];
const CONTESTS: World['contests'][] = [
  ['challenge', 'duel'],
  ['challenge'],
  ['duel'],
  ['league'],
  ['challenge'],
  ['duel'],
];
const DEVICES = 3;
const START = Date.UTC(2027, 0, 1);

export interface Device {
  name: string;
  cookie: string;
  skewMs: number;
  /** The players who have signed in here. */
  players: Set<string>;
  tabs: Tab[];
  /** The first release's worker, which may go on syncing under this build's pages. */
  firstWorker: Tab;
}

export interface Tab {
  device: Device;
  store: Store;
  sync: () => Promise<unknown>;
  isSyncing: boolean;
  /** Called when the tab's sync can go no further: it has ended, or it waits for the network. */
  onRest: () => void;
}

/** A request on its way to the server, and then its reply on the way back. */
export interface Packet {
  path: string;
  init: RequestInit;
  reply?: Response;
  /** Absent when nobody waits any longer: the packet is a repeat, or has timed out. */
  waiter?: { tab: Tab; resolve: (reply: Response) => void; reject: (error: Error) => void };
}

export interface World {
  dice: Dice;
  host: Host;
  now: number;
  /** What its players go in for. Keeping to one kind takes more of that kind to its end. */
  contests: ('challenge' | 'duel' | 'league')[];
  devices: Device[];
  packets: Packet[];
  /** Every run that a device said it had saved, and for whom. A guest's go to whoever adopts them. */
  savedRuns: { run: Run; player?: string; device: Device }[];
  /** The score that the player saw on sending each challenge. */
  stakes: Map<string, number>;
  /** The duels that were refused, and then offered to another name. */
  renamedDuelIds: Set<string>;
  /** The other mutations that were saved since the server last lost data. */
  savedMutationIds: string[];
  hasLostData: boolean;
}

export async function createWorld(seed: number, dialect: Dialect): Promise<World> {
  const dice = createDice(seed);
  globalThis.indexedDB = new IDBFactory();
  crypto.getRandomValues = (bytes) => (bytes as Uint8Array).map(() => dice.below(256)) as never;
  vi.setSystemTime(START);

  const world: World = {
    dice,
    host: await startHost(dice, () => world.now, dialect),
    now: START,
    contests: CONTESTS[seed % CONTESTS.length],
    devices: [],
    packets: [],
    savedRuns: [],
    stakes: new Map(),
    renamedDuelIds: new Set(),
    savedMutationIds: [],
    hasLostData: false,
  };
  for (let i = 1; i <= DEVICES; i++) {
    const skewMs = (dice.below(801) - 400) * DAY_MS;
    const device = { name: `device ${i}`, cookie: '', skewMs, players: new Set() } as Device;
    device.tabs = [openTab(world, device), openTab(world, device)];
    device.firstWorker = openTab(world, device);
    const ask = startFirstReleaseWorker(device.firstWorker.store);
    device.firstWorker.sync = () => ask({ type: 'sync' });
    world.devices.push(device);
  }
  return world;
}

export function openTab(world: World, device: Device): Tab {
  const store = openStore(
    device.name,
    (path, init) =>
      new Promise((resolve, reject) => {
        world.packets.push({ path, init: withCookie(device, init), waiter: { tab, resolve, reject } });
        tab.onRest();
      }),
  );
  const tab: Tab = { device, store, sync: createSync(store), isSyncing: false, onRest() {} };
  return tab;
}

/** The device's store on a perfect network. */
export function connectedStore({ host }: World, device: Device): Store {
  const { store } = device.tabs[0];
  return {
    ...store,
    fetch: async (path, init) => takeCookie(device, await host.fetch(path, withCookie(device, init))),
  };
}

const withCookie = ({ cookie }: Device, { method, body, headers }: RequestInit) => ({
  method,
  body,
  headers: { ...(headers as object), cookie },
});

export function takeCookie(device: Device, reply: Response) {
  device.cookie = reply.headers.getSetCookie()[0]?.split(';')[0] ?? device.cookie;
  return reply;
}

/** Sets `Date` to the device's own idea of the time. */
export function useClockOf({ now }: World, { skewMs }: Device) {
  vi.setSystemTime(now + skewMs);
}
