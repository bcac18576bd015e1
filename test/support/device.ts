// The real store on an IndexedDB in memory, with a browser's cookie, talking to an app in this process.
import 'fake-indexeddb/auto';
import type { Run } from '../../shared/maze-game/run.ts';
import { request } from '../../sw/store/api.ts';
import { findChallenge, listChallenges } from '../../sw/store/challenges.ts';
import type { Store } from '../../sw/store/database.ts';
import { listDuels } from '../../sw/store/duels.ts';
import { listNotifications } from '../../sw/store/notifications.ts';
import { saveMutation } from '../../sw/store/outbox.ts';
import { randomId } from '../../sw/store/random-id.ts';
import { enterAccount, getLogin, ownerOf } from '../../sw/store/login.ts';
import { createSync } from '../../sw/store/sync.ts';
import { readView } from '../../sw/store/view.ts';

export type Fetch = Store['fetch'];

/** A store without locks, as on plain HTTP. Stores of one name are tabs of one device. */
export function openStore(
  name = randomId(),
  fetch: Fetch = () => Promise.reject(new TypeError('Offline')),
): Store {
  return { name, fetch, lock: (work) => work(), announce() {} };
}

/** Those sent, and then those received. */
export async function allChallenges(store: Store) {
  return [
    ...(await listChallenges(store, 'sent', Infinity)),
    ...(await listChallenges(store, 'received', Infinity)),
  ];
}

export async function allDuels(store: Store) {
  return [...(await listDuels(store, 'sent', Infinity)), ...(await listDuels(store, 'received', Infinity))];
}

export type TestDevice = ReturnType<typeof createDevice>;

export function createDevice(server: Fetch) {
  let cookie = '';
  const device = {
    /** Reaches the server with this device's cookie. */
    async direct(path: string, init: RequestInit) {
      const response = await server(path, { ...init, headers: { ...(init.headers as object), cookie } });
      cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
      return response;
    },
    /** Set it to come between the store and the server. */
    network: undefined as Fetch | undefined,
    store: openStore(randomId(), (path, init): Promise<Response> =>
      (device.network ?? device.direct)(path, init),
    ),
    sync: () => sync(),
    view: () => readView(device.store),
    challenge: async (id: string) => (await findChallenge(device.store, id))!,
    challenges: () => allChallenges(device.store),
    notifications: () => listNotifications(device.store, Infinity),
    owner: async () => ownerOf(await getLogin(device.store)),

    async enter(action: 'register' | 'login', username: string) {
      const credentials = { username, password: 'correct horse' };
      const { user } = await request(device.store, `POST /auth/${action}`, { body: credentials });
      await enterAccount(device.store, user);
      return user;
    },
    /** Resolves to the mutation's id. */
    async save(fields) {
      const mutation = { id: randomId(), ...fields };
      await saveMutation(device.store, await device.owner(), mutation);
      return mutation.id as string;
    },
    record: (run: Run) => device.save({ type: 'run.record', run }),
    /** Resolves to the challenge's id. */
    async send(runId: string, to: string | null) {
      const challengeId = randomId();
      await device.save({ type: 'challenge.send', challengeId, runId, to });
      return challengeId;
    },
  };
  const sync = createSync(device.store);
  return device;
}

/** A made-up run, for tests in which no server replays it. */
export function fakeRun(fields: Partial<Run> = {}): Run {
  return {
    id: randomId(),
    rules: 'classic/1',
    maze: 'main',
    ticks: 600,
    inputs: '0L',
    score: 100,
    ...fields,
  };
}
