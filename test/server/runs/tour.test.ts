import { expect, test } from 'vitest';
import golden from '../../shared/maze-game/golden/runs.json' with { type: 'json' };
import { outcomes, recording, sending } from '../../support/api-player.ts';
import { createFriends, onBothDatabases } from '../../support/world.ts';

const goldOn = (stage: number) => golden.find(({ name }) => name === `The Tour, gold on stage ${stage}`)!.run;

onBothDatabases((dialect) => {
  test('a run of the Tour is replayed and synced like any other, and reaches no board and no stake', async () => {
    const { world, ann } = await createFriends(dialect);
    const [honest, boastful] = [goldOn(20), { ...goldOn(7), score: goldOn(7).score + 15 }];
    const reply = await ann.sync(
      recording(honest),
      recording(boastful),
      sending(honest.id, 'Bob'),
      sending(honest.id, null),
    );
    expect(outcomes(reply)).toEqual(['applied', 'score_mismatch', 'not_allowed', 'not_allowed']);
    expect(reply.results[2]).toMatchObject({ error: { reason: 'stage_stake' } });
    expect(reply.changes.runs).toMatchObject([honest]);
    expect((await world.call('GET', '/leaderboards/classic')).body.entries).toEqual([]);
    expect((await world.call('GET', '/leaderboards/tour')).status).toBe(404);
  });
});
