// A simulation that passes proves something only if it fails when the code is wrong.
import { AssertionError } from 'node:assert';
import { afterEach, expect, test, vi } from 'vitest';
import * as cursors from '../../../server/feed/cursor.ts';
import * as rounds from '../../../server/leagues/rounds.ts';
import * as leagues from '../../../server/leagues/store.ts';
import * as duelStates from '../../../shared/duels/states.ts';
import * as duelResults from '../../../sw/store/duel-result.ts';
import * as mirror from '../../../sw/store/mirror.ts';
import * as results from '../../../sw/store/result.ts';
import * as setAside from '../../../sw/store/set-aside.ts';
import { runHistory } from './history.ts';

/** As many as are lived on every run of the tests. */
const HISTORIES = 200;

afterEach(() => vi.restoreAllMocks());

/** Any of the histories may catch it. Starting from one that is known to only saves time. */
async function expectBrokenPromise(firstSeed: number) {
  const liveAll = async () => {
    for (let lived = 0; lived < HISTORIES; lived++)
      await runHistory(1 + ((firstSeed - 1 + lived) % HISTORIES));
  };
  await expect(liveAll()).rejects.toMatchObject({ cause: expect.any(AssertionError) });
}

test('it catches a device that takes a deferred mutation for an applied one', async () => {
  const { applyReply } = mirror;
  vi.spyOn(mirror, 'applyReply').mockImplementation((store, request, reply) => {
    const results = reply.results.map((it) =>
      it.status === 'deferred' ? { id: it.id, status: 'applied' as const } : it,
    );
    return applyReply(store, request, { ...reply, results });
  });
  await expectBrokenPromise(15);
});

test('it catches a device that does not send again the runs that a restore lost', async () => {
  const { applyReply } = mirror;
  vi.spyOn(mirror, 'applyReply').mockImplementation((store, request, reply) =>
    applyReply(store, request, { ...reply, reset: false }),
  );
  await expectBrokenPromise(1);
});

test('it catches a device that announces a result before the server has', async () => {
  const { resultOf } = results;
  vi.spyOn(results, 'resultOf').mockImplementation((...args) => ({
    ...resultOf(...args),
    isConfirmed: true,
  }));
  await expectBrokenPromise(1);
});

test("it catches a device that erases its attempt when another device's arrives first", async () => {
  vi.spyOn(setAside, 'setAside').mockResolvedValue();
  await expectBrokenPromise(1);
});

test("it catches a device that announces a duel's result before the server has", async () => {
  const { viewOf } = duelResults;
  vi.spyOn(duelResults, 'viewOf').mockImplementation((...args) => {
    const view = viewOf(...args);
    return { ...view, result: { ...view.result, isConfirmed: true } };
  });
  await expectBrokenPromise(8);
});

test('it catches a server that shows a sealed score', async () => {
  vi.spyOn(duelStates, 'isSealed').mockReturnValue(false);
  await expectBrokenPromise(2);
});

test("it catches a server that trusts a cursor's version without its tag", async () => {
  const { resolveCursor } = cursors;
  vi.spyOn(cursors, 'resolveCursor').mockImplementation(async (db, playerId, cursor, head) => {
    const version = Number.parseInt(cursor ?? '');
    return version <= head.version
      ? { version, tag: cursor!.split(/[.-]/)[1] }
      : resolveCursor(db, playerId, cursor, head);
  });
  await expectBrokenPromise(27);
});

test("it catches a server that shows a round's results to a member who has not played", async () => {
  vi.spyOn(rounds, 'isRevealed').mockReturnValue(true);
  await expectBrokenPromise(3);
});

test('it catches a server that does not send a round again when it has changed', async () => {
  const { publishLeague } = leagues;
  vi.spyOn(leagues, 'publishLeague').mockImplementation((write, league) => publishLeague(write, league));
  await expectBrokenPromise(9);
});
