import { expect, test } from 'vitest';
import { insertPlayer } from '../../../server/accounts/accounts.ts';
import { findDamage } from '../../../server/backups/audit.ts';
import { transact } from '../../../server/core/services.ts';
import { contestIdOf } from '../../../server/leagues/derived.ts';
import { dropResult, republishLeaguesOf } from '../../../server/leagues/host.ts';
import { joinLeague } from '../../../server/leagues/invites.ts';
import { createLeagueWorld, FIRST_DATE, foundLeague } from '../../support/leagues.ts';
import { expectError, onBothDatabases, PASSWORD } from '../../support/world.ts';

/** Ann has won the first season with Bob second, and both have played today, which is day 9. */
async function afterASeason(dialect: Parameters<typeof createLeagueWorld>[0]) {
  const league = await createLeagueWorld(dialect);
  const { ann, bob, passDays } = league;
  for (const day of [0, 9]) {
    await passDays(day);
    await ann.play(day, 200);
    await bob.play(day, 100);
  }
  return league;
}

onBothDatabases((dialect) => {
  test('a deleted owner hands over, leaves the open rounds, and stays in the history without a name', async () => {
    const { world, ann, bob, dan, passDays, expectSound } = await afterASeason(dialect);
    const own = await foundLeague([ann]);
    await foundLeague([dan, ann]);
    await ann.do('react', { roundId: ann.held(0).id, username: 'Bob', reaction: 'clap' });
    expect((await ann.call('DELETE', '/me', { password: PASSWORD })).status).toBe(204);

    const league = await bob.league();
    expect(league).toMatchObject({
      owner: 'Bob',
      members: ['Bob', 'Cat'],
      lastSeason: { champion: '[deleted]' },
    });
    expect(bob.held(0).results).toEqual([
      { username: '[deleted]', score: 200, points: 3 },
      { username: 'Bob', score: 100, points: 2, runId: bob.held(0).attemptId },
    ]);
    expect(await bob.results(9)).toEqual(['Bob 100 2']);
    expect(JSON.stringify((await dan.sync()).changes)).not.toContain('Ann');
    expectError(await world.call('GET', `/league-invites/${own.code}`), 404, 'not_found');
    await passDays(9);
    expect(
      await world.db.selectFrom('changes').selectAll().where('player_id', '=', ann.id).execute(),
    ).toEqual([]);
    await expectSound();
  });

  test('a disabled member is hidden, and comes back with what they had', async () => {
    const { world, ann, bob } = await afterASeason(dialect);
    const setStatus = (status: 'active' | 'disabled') =>
      transact(world.services, async (write) => {
        await write.trx.updateTable('players').set({ status }).where('id', '=', ann.id).execute();
        await republishLeaguesOf(write, ann.id);
      });
    const rounds = await bob.rounds();
    await setStatus('disabled');
    expect(await bob.league()).toMatchObject({ owner: 'Bob', members: ['Bob', 'Cat'] });
    expect(JSON.stringify([await bob.league(), await bob.rounds()])).not.toContain('Ann');
    await setStatus('active');
    expect(await bob.rounds()).toEqual(rounds);
  });

  test('a result that the host removes takes its points and its trophy with it', async () => {
    const { world, leagueId, ann, bob, cat, passDays, expectSound } = await createLeagueWorld(dialect);
    for (const [index, member] of [cat, bob, ann].entries()) await member.play(0, 100 + index);
    await passDays(9);
    await transact(world.services, (write) =>
      dropResult(write, contestIdOf(leagueId, FIRST_DATE), ann.held(0).attemptId),
    );
    expect(await cat.results(0)).toEqual(['Bob 101 3', 'Cat 100 2']);
    expect((await cat.league()).lastSeason!.champion).toBe('Bob');
    expect([(await ann.profile()).trophies, (await bob.profile()).trophies]).toEqual([undefined, 1]);
    await expectSound();
  });

  test('an export has every round that the leagues have had', async () => {
    const { ann, passDays } = await afterASeason(dialect);
    await passDays(10);
    const { leagues, rounds } = (await ann.call('GET', '/me/export')).body;
    expect(leagues).toEqual([await ann.league()]);
    expect([rounds.length, rounds[0]]).toMatchObject([22, { date: FIRST_DATE, played: 2 }]);
  });

  test('`check` finds points, scores, seals, seats and trophies that were tampered with', async () => {
    const { world, leagueId, ann, expectSound } = await afterASeason(dialect);
    const { database } = world.services;
    await expectSound();
    const round = (date: string) => `The round of ${date} in league ${leagueId} disagrees with its runs.`;
    const faults = [
      [(db) => db.updateTable('round_results').set({ points: 9 }).where('points', '=', 2), round(FIRST_DATE)],
      [
        (db) => db.updateTable('runs').set({ score: 9 }).where('id', '=', ann.held(0).attemptId),
        round(FIRST_DATE),
      ],
      [(db) => db.updateTable('runs').set({ sealed: 0 }), round('2030-01-10')],
      [
        (db) => db.deleteFrom('league_members'),
        `League ${leagueId} has a number of members that it cannot have.`,
      ],
      [(db) => db.updateTable('players').set({ trophies: 0 }), 'Ann has 0 trophies, but the seasons give 1.'],
    ] as const;
    for (const [tamper, finding] of faults) {
      const undone = database.transaction(async (trx) => {
        await tamper(trx).execute();
        throw new Error((await findDamage({ ...database, db: trx })).join());
      });
      await expect(undone).rejects.toThrow(new Error(finding));
    }
  });
});

test('large leagues come to a new device a few at a time', async () => {
  const { world, dan } = await createLeagueWorld('sqlite');
  const crowd = await transact(world.services, async (write) => {
    const ids = [];
    for (let index = 0; index < 50; index++) ids.push((await insertPlayer(write, `extra${index}`, '')).id);
    return ids;
  });
  for (let count = 0; count < 4; count++) {
    const { code } = await foundLeague([dan], { seasonDays: 28 });
    for (const playerId of crowd) await joinLeague(world.services, { address: '', playerId }, code);
  }
  const phone = await world.signIn('Dan');
  const pages = [await phone.sync(), await phone.sync()];
  expect(pages.map(({ more, changes }) => [more, changes.leagues.length])).toEqual([
    [true, 3],
    [false, 1],
  ]);
  expect(phone.mirror.rounds.size).toBe(12);
});
