// A second way to an account, over plain HTTP: to see what the server holds, or to act as another device.
import type { Mutation } from '../../shared/protocol/mutations.ts';
import type { Changes, SyncReply } from '../../shared/protocol/sync.ts';
import { randomId } from '../../sw/store/random-id.ts';
import { PASSWORD } from './browser.ts';

export type AccountApi = Awaited<ReturnType<typeof openAccount>>;

export async function openAccount(url: string, action: 'register' | 'login', username: string) {
  const post = async (path: string, json: unknown, cookie = '') => {
    const headers = { 'Content-Type': 'application/json', cookie };
    const response = await fetch(`${url}/api/v1${path}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(json),
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response;
  };
  const login = await post(`/auth/${action}`, { username, password: PASSWORD });
  const cookie = login.headers.getSetCookie()[0].split(';')[0];
  const userId: string = (await login.json()).user.id;
  const sync = async (mutations: Mutation[]): Promise<SyncReply> =>
    (await post('/sync', { userId, cursor: null, mutations }, cookie)).json();

  return {
    userId,
    sync,
    /** The first page of all that the server holds for the account. */
    holdings: async (): Promise<Changes> => (await sync([])).changes,
    /** Records the run and sends it. Resolves to the challenge's id. */
    async challenge(to: string, run: Extract<Mutation, { type: 'run.record' }>['run']) {
      const challengeId = randomId();
      await sync([
        { id: randomId(), type: 'run.record', run },
        { id: randomId(), type: 'challenge.send', challengeId, runId: run.id, to },
      ]);
      return challengeId;
    },
  };
}
