// Requests at the same instant, on two processes.
import { expect, test } from 'vitest';
import { findDamage } from '../../../server/backups/audit.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { mutation, outcomes, recording } from '../../support/api-player.ts';
import { attemptAt, duelOf, openDuel, opening, RUSH_TICKS } from '../../support/duels.ts';
import { createWorld, onBothDatabases, PASSWORD, sharedLocation } from '../../support/world.ts';

const ROUNDS = 4;

onBothDatabases((dialect) => {
  test('requests that race leave each duel, seal and rating as one order of them would', async () => {
    const location = await sharedLocation(dialect);
    const [one, two] = [await createWorld(dialect, { location }), await createWorld(dialect, { location })];
    const [ann, bob, cat] = [await one.register('Ann'), await two.register('Bob'), await one.register('Cat')];
    const [annToo, bobToo] = [await two.signIn('Ann'), await one.signIn('Bob')];
    const attemptOf = async (player: typeof ann, duelId: string, ticks?: number) =>
      recording(attemptAt(duelId, (await duelOf(player, duelId)).attemptId, ticks));

    for (let round = 0; round < ROUNDS; round++) {
      for (const world of [one, two]) world.wait(DAY_MS);

      // A run and its duel, from two tabs.
      const open = opening('Bob');
      const run = attemptAt(open.duelId, open.attemptId);
      await Promise.all([ann.sync(recording(run)), annToo.sync(open)]);
      expect(await duelOf(ann, open.duelId)).toMatchObject({ fromScore: run.score });
      expect((await one.call('GET', `/runs/${run.id}`)).status).toBe(404);

      // An attempt, and a refusal from another device.
      const duelId = open.duelId;
      const attempt = await attemptOf(bob, duelId);
      const [, declining] = await Promise.all([
        bob.sync(attempt),
        bobToo.sync(mutation('duel.decline', { duelId })),
      ]);
      const { state } = await duelOf(ann, duelId);
      expect([outcomes(declining)[0], state]).toBeOneOf([
        ['applied', 'declined'],
        ['challenge_closed', 'settled'],
      ]);

      // Both attempts at each of two duels, and each sent twice.
      const pair = [await openDuel(ann, 'Bob'), await openDuel(bob, 'Ann')];
      const sends = [];
      for (const id of pair) {
        const [first, second] = [await attemptOf(ann, id), await attemptOf(bob, id, RUSH_TICKS.nothing)];
        sends.push(
          () => ann.sync(first),
          () => bob.sync(second),
          () => annToo.sync(first),
          () => bobToo.sync(second),
        );
      }
      expect((await Promise.all(sends.map((send) => send()))).flatMap(outcomes)).toEqual(
        Array(8).fill('applied'),
      );
      for (const id of pair)
        expect(await duelOf(bob, id)).toMatchObject({ winner: 'Ann', settledBy: 'attempts' });

      // Two claims and a cancellation.
      const link = await duelOf(ann, await openDuel(ann, null));
      const wins = await Promise.all([
        ...[bob, cat].map(
          async ({ call }) => (await call('POST', `/duel-invites/${link.code}/claim`, {})).status === 200,
        ),
        ann.act('duel.cancel', { duelId: link.id }).then((outcome) => outcome === 'applied'),
      ]);
      expect(wins.filter(Boolean)).toHaveLength(1);
    }

    // Eight openings, of which five can be rated.
    for (const world of [one, two]) world.wait(DAY_MS);
    const ids = await Promise.all(
      [ann, annToo, ann, annToo].flatMap((each) => [openDuel(each, 'Cat'), openDuel(cat, 'Ann')]),
    );
    await cat.sync();
    expect(ids.filter((id) => cat.mirror.duels.get(id)!.rated)).toHaveLength(5);

    // An attempt, and its opponent's deletion.
    const duelId = await openDuel(bob, 'Cat');
    await cat.sync(await attemptOf(cat, duelId, RUSH_TICKS.nothing));
    const attempt = await attemptOf(bob, duelId);
    await Promise.all([bob.sync(attempt), cat.call('DELETE', '/me', { password: PASSWORD })]);
    expect(await duelOf(bob, duelId)).toMatchObject({ winner: 'Bob' });

    expect(await findDamage(one.services.database)).toEqual([]);
    expect([...one.logged, ...two.logged].filter(({ level }) => Number(level) >= 50)).toEqual([]);
  });
});
