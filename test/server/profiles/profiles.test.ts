import { expect, test } from 'vitest';
import golden from '../../shared/maze-game/golden/runs.json' with { type: 'json' };
import { recording, TICKS, walk } from '../../support/api-player.ts';
import { createFriends, onBothDatabases } from '../../support/world.ts';

const goldOn = (stage: number) => golden.find(({ name }) => name === `The Tour, gold on stage ${stage}`)!.run;

onBothDatabases((dialect) => {
  test('a profile shows bests at full speed, and medals at any pace', async () => {
    const { world, ann } = await createFriends(dialect);
    const best = walk();
    const runs = [
      best,
      walk({ ticks: TICKS.low }),
      walk({ ticks: TICKS.high, relaxed: true }),
      goldOn(20),
      { ...goldOn(7), relaxed: true },
      walk({ rules: 'tour/1', maze: 'stage/1/1' }),
    ];
    await ann.sync(...runs.map(recording));
    const { bests, medals } = (await world.call('GET', '/players/Ann')).body;
    expect(bests).toEqual({ classic: { score: best.score, runId: best.id } });
    expect(medals).toEqual({ bronze: 2, silver: 2, gold: 2 });
    expect((await world.call('GET', `/leaderboards/${encodeURIComponent('stage/1/7')}`)).status).toBe(404);
  });
});
