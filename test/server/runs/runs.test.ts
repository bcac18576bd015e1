import { expect, test } from 'vitest';
import { mutation, outcomes, recording, TICKS, walk } from '../../support/api-player.ts';
import { playRun, randomId } from '../../support/runs.ts';
import { createFriends, expectError, onBothDatabases, START_TIME } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('each forged run is rejected alone, with its reason, and the honest one is applied', async () => {
    const { ann } = await createFriends(dialect);
    const run = playRun();
    const forgeries = [
      { score: run.score + 10 },
      { score: -1 },
      { score: 1e308 },
      { score: '4120' },
      { ticks: 1_296_001 },
    ];
    const reply = await ann.sync(
      ...forgeries.map((forgery) => recording({ ...run, ...forgery })),
      recording(run),
    );

    expect(outcomes(reply)).toEqual(['score_mismatch', ...Array(4).fill('invalid_run'), 'applied']);
    const reasons = reply.results.map((result) => ('error' in result ? result.error.message : ''));
    expect(reasons.map((reason) => /score|ticks/.exec(reason)?.[0])).toEqual([
      ...Array(4).fill('score'),
      'ticks',
      undefined,
    ]);
    expect(reply.changes.runs).toMatchObject([run]);
  });

  test('a recorded run is public, under any rules', async () => {
    const { world, ann } = await createFriends(dialect);
    const playedAt = '2029-12-31T08:30:00.000Z';
    for (const run of [playRun({ rules: 'hunter/1' }), playRun({ maze: 'daily/1/2029-12-31' })]) {
      await ann.sync(mutation('run.record', { run: { ...run, addedLater: true }, playedAt }));
      expect((await world.call('GET', `/runs/${run.id}`)).body).toEqual({
        ...run,
        playedAt,
        username: 'Ann',
      });
    }
    for (const id of [randomId(), 'nonsense'])
      expectError(await world.call('GET', `/runs/${id}`), 404, 'not_found');
  });

  test("a run is never lost over the device's clock", async () => {
    const { ann } = await createFriends(dialect);
    const times = [undefined, null, 5, 'yesterday', '+275760-09-13T00:00:00Z', '1901-12-13T20:45:52Z'];
    const { changes } = await ann.sync(
      ...times.map((playedAt) => mutation('run.record', { run: walk(), playedAt })),
    );
    expect(changes.runs.map(({ playedAt }) => Date.parse(playedAt))).toEqual(times.map(() => START_TIME));
  });

  test("one's own identical run can be recorded again, and any other reuse of its id cannot", async () => {
    const { ann, bob } = await createFriends(dialect);
    const run = walk();
    const reply = await ann.sync(
      recording(run),
      recording(run),
      recording(walk({ id: run.id, ticks: TICKS.high })),
    );
    expect(outcomes(reply)).toEqual(['applied', 'applied', 'id_taken']);
    expect(outcomes(await bob.sync(recording(run)))).toEqual(['id_taken']);
    expect(reply.changes.runs).toMatchObject([run]);
  });

  test('of two players who record one run at once, one gets it', async () => {
    const { ann, bob } = await createFriends(dialect);
    for (let round = 0; round < 5; round++) {
      const run = walk();
      const replies = await Promise.all([ann.sync(recording(run)), bob.sync(recording(run))]);
      expect(replies.flatMap(outcomes).sort()).toEqual(['applied', 'id_taken']);
    }
  });
});
