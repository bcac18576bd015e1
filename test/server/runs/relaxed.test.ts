import { expect, test } from 'vitest';
import { outcomes, recording, sending, TICKS, walk } from '../../support/api-player.ts';
import { createFriends, onBothDatabases } from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('a relaxed run is marked wherever it goes, and reaches no board and no stake', async () => {
    const { world, ann } = await createFriends(dialect);
    const [usual, relaxed] = [walk({ relaxed: false }), walk({ relaxed: true, ticks: TICKS.high })];
    const daily = walk({ relaxed: true, maze: 'daily/1/2030-01-01' });
    const reply = await ann.sync(
      ...[usual, relaxed, daily].map(recording),
      sending(relaxed.id, 'Bob'),
      sending(relaxed.id, null),
    );
    expect(outcomes(reply)).toEqual(['applied', 'applied', 'applied', 'not_allowed', 'not_allowed']);
    expect(reply.results[3]).toMatchObject({ error: { reason: 'relaxed_stake' } });

    const published = await Promise.all(
      [usual, relaxed].map(async ({ id }) => (await world.call('GET', `/runs/${id}`)).body),
    );
    for (const runs of [reply.changes.runs, published, (await ann.call('GET', '/me/export')).body.runs]) {
      expect(runs.find(({ id }) => id === relaxed.id)).toMatchObject(relaxed);
      expect(runs.find(({ id }) => id === usual.id)).not.toHaveProperty('relaxed');
    }

    const entriesOn = async (board: string) =>
      (await world.call('GET', `/leaderboards/${board}`)).body.entries;
    expect(await entriesOn('classic')).toMatchObject([{ runId: usual.id }]);
    expect(await entriesOn('daily-2030-01-01')).toEqual([]);
  });

  test('sending it again without its mark changes nothing', async () => {
    const { world, ann } = await createFriends(dialect);
    const run = walk({ relaxed: true });
    const reply = await ann.sync(
      recording(run),
      recording({ ...run, relaxed: undefined }),
      sending(run.id, 'Bob'),
    );
    expect(outcomes(reply)).toEqual(['applied', 'applied', 'not_allowed']);
    expect((await world.call('GET', '/leaderboards/classic')).body.entries).toEqual([]);
  });

  test('a relaxed attempt is refused, and leaves the challenge to be played', async () => {
    const { ann, bob } = await createFriends(dialect);
    const { id } = await ann.challenge('Bob');
    const attempt = walk({ id: (await bob.view(id)).attemptId, ticks: TICKS.high, relaxed: true });
    expect(outcomes(await bob.sync(recording(attempt)))).toEqual(['attempt_mismatch']);
    expect((await bob.view(id)).state).toBe('open');
    await bob.attempt(id, TICKS.high);
    expect((await bob.view(id)).winner).toBe('Bob');
  });
});
