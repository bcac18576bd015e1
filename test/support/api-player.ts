// A signed-in player, as the plainest of devices: a cookie, a cursor, and the objects that it was sent.
import { expect } from 'vitest';
import { replay } from '../../shared/maze-game/playback.ts';
import type { Run } from '../../shared/maze-game/run.ts';
import type { Duel } from '../../shared/protocol/duels.ts';
import { OBJECT_KINDS } from '../../shared/protocol/kinds.ts';
import type { League, Round } from '../../shared/protocol/leagues.ts';
import type { Challenge, Notification, RecordedRun, User } from '../../shared/protocol/objects.ts';
import type { SyncReply } from '../../shared/protocol/sync.ts';
import { randomId } from './runs.ts';

export type Call = (
  method: string,
  path: string,
  body?: unknown,
  headers?: Record<string, string>,
) => Promise<{ status: number; headers: Headers; body: ReturnType<typeof JSON.parse> }>;

export type ApiPlayer = ReturnType<typeof playerOf>;

/** Lengths of a `walk` that score nothing, a little, and more. No ghost comes near in that time. */
export const TICKS = { nothing: 1, low: 100, usual: 120, high: 140 };

/** An honest run that only ever goes left. Its score depends on its length, and not on its id. */
export function walk(fields: Partial<Run> = {}): Run {
  const run = {
    id: randomId(),
    rules: 'classic/1',
    maze: 'main',
    ticks: TICKS.usual,
    inputs: '0L',
    score: 0,
    ...fields,
  };
  return { ...run, score: replay(run).game.score };
}

export const mutation = (type: string, fields: object = {}) => ({ id: randomId(), type, ...fields });
export const recording = (run: unknown) => mutation('run.record', { run });
export const sending = (runId: string, to: string | null, challengeId = randomId()) => ({
  ...mutation('challenge.send'),
  challengeId,
  runId,
  to,
});

/** Each result as one word: `applied`, or the code of its error. */
export const outcomes = ({ results }: SyncReply) =>
  results.map((result) => ('error' in result ? result.error.code : result.status));

export function playerOf(callAsAnyone: Call, { id, username }: User, cookie: string) {
  const call: Call = (method, path, body, headers) =>
    callAsAnyone(method, path, body, { cookie, ...headers });
  const mirror = {
    cursor: null as string | null,
    runs: new Map<string, RecordedRun>(),
    challenges: new Map<string, Challenge>(),
    duels: new Map<string, Duel>(),
    notifications: new Map<string, Notification>(),
    leagues: new Map<string, League>(),
    rounds: new Map<string, Round>(),
  };

  async function sync(...mutations: unknown[]): Promise<SyncReply> {
    const { status, body } = await call('POST', '/sync', { userId: id, cursor: mirror.cursor, mutations });
    expect([status, body.error]).toEqual([200, undefined]);
    mirror.cursor = body.cursor;
    for (const kind of OBJECT_KINDS) {
      if (body.reset) mirror[kind].clear();
      for (const object of body.changes[kind]) {
        if (object.removed) mirror[kind].delete(object.id);
        else mirror[kind].set(object.id, object);
      }
    }
    return body;
  }

  async function view(challengeId: string) {
    await sync();
    return mirror.challenges.get(challengeId)!;
  }

  return {
    id,
    username,
    cookie,
    mirror,
    call,
    sync,
    view,
    /** Sends one mutation, and returns its outcome. */
    act: async (type: string, fields: object) => outcomes(await sync(mutation(type, fields)))[0],
    profile: async () => (await sync()).changes.profile,
    /** Records a run and sends it. */
    async challenge(to: string | null, run = walk()) {
      const send = sending(run.id, to);
      expect(outcomes(await sync(recording(run), send))).toEqual(['applied', 'applied']);
      return mirror.challenges.get(send.challengeId)!;
    },
    async attempt(challengeId: string, ticks: number) {
      const { attemptId } = await view(challengeId);
      return (await sync(recording(walk({ id: attemptId, ticks })))).results[0];
    },
    /** The kinds of the notifications about a challenge or a duel, in the order in which they came. */
    async newsOf(subjectId: string) {
      await sync();
      return [...mirror.notifications.values()]
        .filter(({ challengeId, duelId }) => (challengeId ?? duelId) === subjectId)
        .map(({ kind }) => kind);
    },
  };
}
