// A player of a running server, through nothing but its public API.
import { duelTerms } from '../../shared/duels/terms.ts';
import type { League, Round } from '../../shared/protocol/leagues.ts';
import type { Challenge } from '../../shared/protocol/objects.ts';
import type { SyncReply } from '../../shared/protocol/sync.ts';
import { playRun, randomId } from './runs.ts';

export const PASSWORD = 'correct horse battery';

export type RemotePlayer = ReturnType<typeof remotePlayer>;

export function callApi(url: string, method: string, path: string, body?: unknown, headers = {}) {
  return fetch(`${url}/api/v1${path}`, {
    method,
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

/** Registers, by default under a name that nobody else has. */
export function registerAt(url: string, username = `p_${randomId().slice(0, 12)}`) {
  return authenticate(url, 'register', username, PASSWORD);
}

export function signInAt(url: string, username: string, password = PASSWORD) {
  return authenticate(url, 'login', username, password);
}

async function authenticate(url: string, action: string, username: string, password: string) {
  const response = await callApi(url, 'POST', `/auth/${action}`, { username, password });
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  const { user } = await response.json();
  return remotePlayer(url, user.id, user.username, response.headers.get('set-cookie')!.split(';')[0]);
}

function remotePlayer(url: string, id: string, username: string, cookie: string) {
  const call = (method: string, path: string, body?: unknown) => callApi(url, method, path, body, { cookie });

  /** Gives each mutation an id, unless it has one. */
  async function sync(mutations: object[] = [], cursor: string | null = null): Promise<SyncReply> {
    const numbered = mutations.map((mutation) => ({ id: randomId(), ...mutation }));
    const response = await call('POST', '/sync', { userId: id, cursor, mutations: numbered });
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    return response.json();
  }

  return {
    url,
    id,
    username,
    cookie,
    call,
    sync,
    /** The same login, at another process of the same installation. */
    at: (otherUrl: string) => remotePlayer(otherUrl, id, username, cookie),
    /** Everything that a new device would be told. */
    state: async () => (await sync()).changes,

    /** Plays a run and sends it. To null, it makes an invitation. */
    async challenge(to: { username: string } | null): Promise<Challenge> {
      const [run, challengeId] = [playRun(), randomId()];
      const { results, changes } = await sync([
        { type: 'run.record', run },
        { type: 'challenge.send', challengeId, runId: run.id, to: to && to.username },
      ]);
      const challenge = changes.challenges.find((each) => each.id === challengeId);
      if (!challenge) throw new Error(JSON.stringify(results));
      return challenge;
    },

    /** Opens a duel and plays it. Returns its id. */
    async duel(to: { username: string } | null) {
      const [duelId, attemptId] = [randomId(), randomId()];
      await sync([
        { type: 'duel.open', duelId, attemptId, to: to && to.username },
        { type: 'run.record', run: playRun({ id: attemptId, ...duelTerms(duelId) }) },
      ]);
      return duelId;
    },

    /** Founds a league whose midnight is hours away, and plays its first round. Returns its code. */
    async foundLeague(): Promise<string> {
      const timeZone = new Date().getUTCHours() % 23 < 3 ? 'Asia/Tokyo' : 'UTC';
      const create = { type: 'league.create', leagueId: randomId(), name: 'Club', timeZone, seasonDays: 7 };
      const {
        leagues: [league],
        rounds: [round],
      } = (await sync([create])).changes;
      const { attemptId: id, rules, maze } = round as Round;
      await sync([{ type: 'run.record', run: playRun({ id, rules, maze }) }]);
      return (league as League).code;
    },

    /** Loses a received duel, by giving up at once. */
    async loseDuel(duelId: string) {
      const { attemptId } = (await sync()).changes.duels.find((each) => each.id === duelId)!;
      const run = playRun({ id: attemptId, ...duelTerms(duelId), maxTicks: 1 });
      await sync([{ type: 'run.record', run }]);
    },

    /** Loses a received challenge, by giving up at once. */
    async lose(challenge: Challenge) {
      const { attemptId } = (await sync()).changes.challenges.find((each) => each.id === challenge.id)!;
      await sync([{ type: 'run.record', run: playRun({ id: attemptId, maxTicks: 1 }) }]);
    },
  };
}
