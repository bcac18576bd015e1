import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HOUR_MS } from '../../../server/base/time.ts';
import { findLeague } from '../../../server/leagues/store.ts';
import { tendLeagues } from '../../../server/leagues/timer.ts';
import { renewDeadlines } from '../../../server/upkeep/deadlines.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { outcomes, playerOf, recording, walk } from '../../support/api-player.ts';
import { createLeagueWorld, foundLeague, type Member, memberOf, registerAll } from '../../support/leagues.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { createInstallation } from '../../support/timed-world.ts';
import { createWorld, onBothDatabases, START_TIME, type World } from '../../support/world.ts';

const honestAttempt = (member: Member, day: number) => {
  const { attemptId: id, rules, maze } = member.held(day);
  return recording(walk({ id, rules, maze }));
};

/** The same device, talking to another process. */
function moveTo(world: Pick<World, 'call'>, member: Member, leagueId: string) {
  const moved = playerOf(world.call, member, member.cookie);
  Object.assign(moved.mirror, member.mirror);
  return memberOf(moved, leagueId);
}

onBothDatabases((dialect) => {
  test('after days of downtime the calendar has moved on, and attempts have 48 hours to arrive', async () => {
    const installation = await createInstallation(dialect);
    const before = await installation.start();
    const { leagueId, members } = await foundLeague(await registerAll(before, 'Ann', 'Bob'));
    await installation.jump(20 * DAY_MS);
    const after = await installation.start();

    const ann = moveTo(after, members[0], leagueId);
    const [result] = (await ann.sync(honestAttempt(ann, 0))).results;
    expect(result).toEqual({ id: result.id, status: 'applied' });
    expect((await ann.league()).season.number).toBe(3);
    const deadlines = [10, 20].map((day) => Date.parse(ann.held(day).deadline) - START_TIME);
    expect(deadlines).toEqual([22 * DAY_MS, 22.5 * DAY_MS]);

    const later = await installation.start({ offsetMs: 2 * DAY_MS });
    await tendLeagues(later.services);
    expect((await later.call('GET', `/runs/${ann.held(0).attemptId}`)).status).toBe(200);
  });

  test('a short outage gives a round just that time back', async () => {
    const installation = await createInstallation(dialect);
    const before = await installation.start();
    const { leagueId, members } = await foundLeague(await registerAll(before, 'Ann'));
    await installation.start({ offsetMs: 2 * DAY_MS });
    await installation.jump(HOUR_MS);
    const ann = moveTo(await installation.start({ offsetMs: 2 * DAY_MS }), members[0], leagueId);
    expect((await ann.round(0)).deadline).toBe('2030-01-04T01:00:00.000Z');
    expect(ann.held(2).deadline).toBe('2030-01-06T00:00:00.000Z');
  });

  test('a clock that was a year ahead, and is put right, costs a league nothing', async () => {
    const installation = await createInstallation(dialect);
    const world = await installation.start();
    const [ann] = (await foundLeague(await registerAll(world, 'Ann'))).members;
    await ann.sync(honestAttempt(ann, 0));
    const [league, rounds] = [await ann.league(), await ann.rounds()];
    for (const jump of [365 * DAY_MS, -365 * DAY_MS]) {
      await installation.jump(jump);
      await world.doChores();
      await tendLeagues(world.services);
    }
    const { changes } = await (await world.signIn('Ann')).sync();
    expect([changes.leagues, changes.rounds]).toEqual([[league], rounds]);
  });
});

test('after a rollback the rounds come back the same, and a device that saw what was lost is put right', async () => {
  const [live, backup] = ['live', 'backup'].map((name) => `${temporaryFolder()}/${name}.db`);
  const first = await createWorld('sqlite', { location: live });
  const { leagueId, members } = await foundLeague(await registerAll(first, 'Ann', 'Bob'));
  await first.close();
  copyFileSync(live, backup);

  const lost = await createWorld('sqlite', { location: live });
  lost.wait(4 * DAY_MS);
  const [ann, bob] = members.map((member) => moveTo(lost, member, leagueId));
  await ann.sync();
  await ann.sync(honestAttempt(ann, 4));
  expect(await bob.round(4)).toMatchObject({ played: 1 });

  const restored = await createWorld('sqlite', { location: backup });
  restored.wait(4 * DAY_MS);
  const attempt = honestAttempt(ann, 4);
  const [annAfter, bobAfter] = [ann, bob].map((member) => moveTo(restored, member, leagueId));
  expect(await bobAfter.sync()).toMatchObject({ reset: false });
  expect(bobAfter.held(4).played).toBe(0);
  expect(await annAfter.sync()).toMatchObject({ reset: true });
  await annAfter.sync(attempt);
  expect(await annAfter.table()).toEqual(['1 Ann 2', '2 Bob 0']);
});

test('a league that cannot be turned holds up neither the others nor its members', async () => {
  const { world, leagueId, ann, dan, passDays } = await createLeagueWorld('sqlite');
  const other = await foundLeague([dan]);
  const setZone = (time_zone: string) =>
    world.services.database.transaction((trx) =>
      trx.updateTable('leagues').set({ time_zone }).where('id', '=', leagueId).execute(),
    );
  const turnedTo = async (id: string) => (await findLeague(world.db, id))!.today;
  await setZone('Mars/Olympus');
  await passDays(1);
  expect([await turnedTo(leagueId), await turnedTo(other.leagueId)]).toEqual(['2030-01-01', '2030-01-02']);
  expect(world.logged).toMatchObject([{ leagueId }]);
  expect(outcomes(await ann.sync(recording(walk())))).toEqual(['applied']);

  await setZone('UTC');
  await passDays(0.01);
  expect(await turnedTo(leagueId)).toBe('2030-01-02');
});

test('after a restore, a round that was about to close waits 48 hours for its attempts', async () => {
  const { world, ann, passDays } = await createLeagueWorld('sqlite');
  await passDays(2);
  await ann.sync();
  await renewDeadlines(world.services);
  expect(Date.parse((await ann.round(0)).deadline)).toBe(START_TIME + 4 * DAY_MS);
});
