import { expect, test } from 'vitest';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { dailyMaze } from '../../../shared/maze-game/mazes/names.ts';
import golden from '../../shared/maze-game/golden/runs.json' with { type: 'json' };
import { recording, TICKS, walk } from '../../support/api-player.ts';
import { beat, openDuel, playDuel, RUSH_TICKS } from '../../support/duels.ts';
import { playRun } from '../../support/runs.ts';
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

  test("a profile shows the best of any day's Daily, and in Hunter, which has no board", async () => {
    const { world, ann } = await createFriends(dialect);
    const onDay = (days: number) =>
      dailyMaze(new Date(world.services.now() + days * DAY_MS).toISOString().slice(0, 10));
    const [daily, lesser] = [
      playRun({ maze: onDay(-1), maxTicks: 900 }),
      playRun({ maze: onDay(0), maxTicks: 200 }),
    ];
    const hunt = playRun({ rules: 'hunter/1', maxTicks: 300 });
    await ann.sync(...[daily, lesser, hunt].map(recording));
    expect((await world.call('GET', '/players/Ann')).body.bests).toEqual({
      daily: { score: daily.score, runId: daily.id },
      hunter: { score: hunt.score, runId: hunt.id },
    });
    expect((await world.call('GET', '/leaderboards/hunter')).status).toBe(404);
  });

  test('a profile charts the rating, and says nothing of a sealed run until its seal is off', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    await beat(ann, bob);
    const seenBy = async (visitor: { call: typeof world.call }) =>
      (await visitor.call('GET', '/players/Ann')).body;
    const before = await seenBy(world);
    expect(before.rating).toBeGreaterThan(1500);
    expect(before.ratingHistory).toEqual([
      { createdAt: expect.any(String), change: before.rating - 1500, rating: before.rating },
    ]);

    const duelId = await openDuel(ann, 'Bob');
    const { id: runId, score } = await playDuel(ann, duelId, RUSH_TICKS.high);
    expect([await seenBy(world), await seenBy(bob)]).toEqual([before, before]);
    await bob.act('duel.accept', { duelId });
    expect((await seenBy(world)).bests.rush).toEqual({ score, runId });
  });
});
