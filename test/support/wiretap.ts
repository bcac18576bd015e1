// A device and an in-process server, with the test standing between them.
import { beforeEach } from 'vitest';
import type { SyncReply, SyncRequest } from '../../shared/protocol/sync.ts';
import { createTestApp, type TestApp } from './app.ts';
import { createDevice, type TestDevice } from './device.ts';
import { playRun } from './runs.ts';

export const DONE = { retry: false, notBeforeMs: 0 };

export const shortRun = () => playRun({ maxTicks: 300 });

/** Before each test, Ada and Bob register on a new server, and `onDevice` is given Ada's. */
export function useWiretap(onDevice: (ada: TestDevice) => void) {
  let app: TestApp;
  let ada: TestDevice;

  async function register(username: string) {
    const device = createDevice(app.fetch);
    await device.enter('register', username);
    return device;
  }

  beforeEach(async () => {
    app = await createTestApp();
    onDevice((ada = await register('Ada')));
    await register('Bob');
    return app.close;
  });

  /** Lets `answer` see each request and answer it, with the server's help or without. Returns the requests so far. */
  function intercept(answer: (sent: SyncRequest, ask: (sync: SyncRequest) => Promise<SyncReply>) => unknown) {
    const requests: SyncRequest[] = [];
    ada.network = async (path, init) => {
      if (!path.endsWith('/sync')) return ada.direct(path, init);
      const sent = JSON.parse(init.body as string);
      requests.push(sent);
      const ask = async (sync) => (await ada.direct(path, { ...init, body: JSON.stringify(sync) })).json();
      const reply = await answer(sent, ask);
      return reply instanceof Response ? reply : Response.json(reply);
    };
    return requests;
  }

  const runsOnServer = async () =>
    (await app.services.database.db.selectFrom('runs').select('id').execute()).map(({ id }) => id).toSorted();

  return { register, intercept, runsOnServer };
}
