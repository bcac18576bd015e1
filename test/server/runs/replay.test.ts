import { expect, onTestFinished, test } from 'vitest';
import { replayInSlices } from '../../../server/runs/replay.ts';
import type { Run } from '../../../shared/maze-game/run.ts';
import { outcomes, playerOf, recording, walk } from '../../support/api-player.ts';
import { longRun } from '../../support/long-run.ts';
import { startServer } from '../../support/server.ts';
import { createFriends, PASSWORD } from '../../support/world.ts';

const long = longRun(60_000);
const forged = { ...long, score: long.score + 10 };

test('a short run is judged while a long one is still being replayed', async () => {
  const finished: number[] = [];
  const replay = async (run: Run) => {
    expect(await replayInSlices(run)).toEqual({ ok: true, run });
    finished.push(run.ticks);
  };
  const short = walk();
  await Promise.all([replay(long), new Promise(setImmediate).then(() => replay(short))]);
  expect(finished).toEqual([short.ticks, long.ticks]);
});

test("a player's runs are replayed one at a time, and hold up nobody else's", async () => {
  const [first, second, bobs] = [walk(), walk(), walk()];
  const started: string[] = [];
  let finishFirst!: () => void;
  const replay = async (run: Run) => {
    started.push(run.id);
    if (run.id === first.id) await new Promise<void>((resolve) => (finishFirst = resolve));
    return replayInSlices(run);
  };
  const { ann, bob } = await createFriends('sqlite', { replay });

  const uploads = Promise.all([ann.sync(recording(first)), ann.sync(recording(second))]);
  await expect.poll(() => started).toContain(first.id);
  expect(outcomes(await bob.sync(recording(bobs)))).toEqual(['applied']);
  expect((await ann.profile()).username).toBe('Ann');
  expect(started).toEqual([first.id, bobs.id]);

  finishFirst();
  expect((await uploads).flatMap(outcomes)).toEqual(['applied', 'applied']);
});

test('a player with too many runs waiting is told to come back, and none is rejected', async () => {
  let open!: () => void;
  const gate = new Promise<void>((resolve) => (open = resolve));
  const { ann } = await createFriends('sqlite', { replay: (run) => gate.then(() => replayInSlices(run)) });
  const uploads = Array.from({ length: 65 }, () =>
    ann.call('POST', '/sync', { userId: ann.id, mutations: [recording(walk())] }),
  );

  const refused = await Promise.race(uploads);
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '5']);
  open();
  const answered = (await Promise.all(uploads)).filter(({ status }) => status === 200);
  expect(answered.flatMap(({ body }) => outcomes(body))).toEqual(Array(64).fill('applied'));
});

test.each(['0', '2'])(
  'the built server judges runs with --replay-threads %s, and still stops',
  async (threads) => {
    const server = await startServer({ args: ['--replay-threads', threads] });
    onTestFinished(async () => {
      await server.kill();
    });
    const call = async (method: string, path: string, body: unknown, extraHeaders = {}) => {
      const headers = { 'content-type': 'application/json', ...extraHeaders };
      const response = await fetch(`${server.url}/api/v1${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
      });
      return { status: response.status, headers: response.headers, body: await response.json() };
    };
    const { body, headers } = await call('POST', '/auth/register', { username: 'Ann', password: PASSWORD });
    const ann = playerOf(call, body.user, headers.get('set-cookie')!);

    expect(outcomes(await ann.sync(recording(forged), recording(long)))).toEqual([
      'score_mismatch',
      'applied',
    ]);
    expect(await server.stop()).toBe(0);
  },
);
