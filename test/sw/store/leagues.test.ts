// Leagues on a device: the real store against the real server, on one clock that the tests move.
import { sql } from 'kysely';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { addDays } from '../../../shared/leagues/days.ts';
import { fetchCopy } from '../../../sw/store/copies.ts';
import { read } from '../../../sw/store/database.ts';
import { findLeague, listLeagues } from '../../../sw/store/leagues.ts';
import { saveProgress } from '../../../sw/store/progress.ts';
import { randomId } from '../../../sw/store/random-id.ts';
import { findRoundOn, listOwnScores, listTodaysRounds } from '../../../sw/store/rounds.ts';
import { getRun, listRuns } from '../../../sw/store/runs.ts';
import { findSealing, findUnplayedIn } from '../../../sw/store/seals.ts';
import { createDevice, type TestDevice } from '../../support/device.ts';
import { startFirstReleaseWorker } from '../../support/first-release-worker.ts';
import { attemptAt, createLeagueWorld, FIRST_DATE, founding, trustingReplay } from '../../support/leagues.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { createWorld, START_TIME } from '../../support/world.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: START_TIME }));
afterEach(() => void vi.useRealTimers());

/** Ann owns the league. `phone` is Bob's, and has synced unless told not to. */
async function setUp({ syncs = true } = {}) {
  const league = await createLeagueWorld('sqlite');
  const deviceOf = async (name: string) => {
    const device = createDevice(league.world.fetch);
    await device.enter('login', name);
    if (syncs) await device.sync();
    return device;
  };
  const phone = await deviceOf('Bob');
  const roundOn = async (day: number, device = phone) =>
    (await findRoundOn(device.store, league.leagueId, addDays(FIRST_DATE, day)))!;
  return {
    ...league,
    phone,
    deviceOf,
    roundOn,
    play: async (day: number, score: number, device = phone) =>
      device.record({ ...attemptAt(await roundOn(day, device), score), ticks: score }),
    async passDays(days: number) {
      vi.setSystemTime(Date.now() + days * DAY_MS);
      await league.passDays(days);
    },
  };
}

const held = (device: TestDevice, name: 'leagues' | 'rounds' | 'copies') =>
  read(device.store, (tx) => tx.objectStore(name).count());

const todays = async (device: TestDevice) =>
  (await listTodaysRounds(device.store)).map(({ date, standing }) => `${date} ${standing}`);

test('a weekend is played offline, each round on its day, and counts when it arrives', async () => {
  const { phone, ann, roundOn, play, passDays, leagueId } = await setUp();
  await ann.play(0, 500);
  expect(await roundOn(1)).toMatchObject({ standing: 'to-come', isFree: false });
  for (const day of [0, 1, 2]) {
    if (day > 0) await passDays(1);
    expect(await todays(phone)).toEqual([`${addDays(FIRST_DATE, day)} to-play`]);
    await play(day, 600 + day);
    expect(await roundOn(day)).toMatchObject({ standing: 'waiting', score: 600 + day, results: [] });
  }
  await phone.sync();
  expect(await roundOn(0)).toMatchObject({ standing: 'counted', result: { score: 600, points: 3 } });
  expect((await roundOn(0)).results).toHaveLength(2);
  expect(await listOwnScores(phone.store, leagueId)).toEqual([600, 601, 602]);
});

test('a missed day is not offered, a begun one waits for its deadline, and a late one is not called counted', async () => {
  const { phone, roundOn, play, passDays } = await setUp();
  await saveProgress(phone.store, await phone.owner(), { run: attemptAt(await roundOn(1), 10), context: {} });
  await play(2, 300);
  await passDays(2);
  expect([await roundOn(0), await roundOn(1)]).toMatchObject([
    { standing: 'missed' },
    { standing: 'paused' },
  ]);
  await passDays(3);
  expect([await roundOn(1), await roundOn(2)]).toMatchObject([
    { standing: 'missed' },
    { standing: 'overdue' },
  ]);
  await phone.sync();
  expect(await roundOn(2)).toMatchObject({ standing: 'uncounted', score: 300, result: undefined });
});

test('of two devices, the first to arrive counts, and the other says so', async () => {
  const { phone, deviceOf, roundOn, play } = await setUp();
  const tablet = await deviceOf('Bob');
  await play(0, 900);
  await play(0, 200, tablet);
  await tablet.sync();
  await phone.sync();
  expect(await roundOn(0)).toMatchObject({ standing: 'counted', score: 200, wasPlayedElsewhere: true });
});

test('a maze is sealed until its round is played, and the run until the round closes', async () => {
  const { phone, roundOn, play, passDays, leagueId } = await setUp();
  const { maze, attemptId } = await roundOn(0);
  expect(await findUnplayedIn(phone.store, maze)).toBe(`/leagues/${leagueId}`);
  await play(0, 100);
  await phone.sync();
  expect(await findUnplayedIn(phone.store, maze)).toBeUndefined();
  expect(await findSealing(phone.store, attemptId)).toBe(`/leagues/${leagueId}`);
  await passDays(3);
  await phone.sync();
  expect(await findSealing(phone.store, attemptId)).toBeUndefined();
});

test('what waits in the outbox shows at once, and is what the server then makes of it', async () => {
  const { deviceOf, bob, leagueId, roundOn, play } = await setUp();
  const owner = await deviceOf('Ann');
  await bob.play(0, 400);
  await play(0, 100, owner);
  await owner.sync();
  const create = founding({ name: 'Night shift', seasonDays: 28 });
  const react = { type: 'league.react', leagueId, roundId: (await roundOn(0, owner)).id, username: 'Bob' };
  for (const fields of [
    create,
    { type: 'league.mute', leagueId: create.leagueId, muted: true },
    { ...react, reaction: 'wow' },
    { ...react, reaction: 'fire' },
    { type: 'league.rename', leagueId, name: 'Dinner club' },
    { type: 'league.renew', leagueId },
    { type: 'league.remove', leagueId, username: 'Cat' },
    { type: 'league.transfer', leagueId, username: 'Bob' },
  ]) {
    await owner.save(fields);
  }

  const { pending, ...founded } = (await findLeague(owner.store, create.leagueId))!;
  expect([pending, founded.code, (await findLeague(owner.store, leagueId))!.code]).toEqual([
    true,
    undefined,
    undefined,
  ]);
  for (const _ of ['waiting', 'applied']) {
    expect(await findLeague(owner.store, create.leagueId)).toMatchObject({ ...founded, muted: true });
    expect(await findLeague(owner.store, leagueId)).toMatchObject({
      name: 'Dinner club',
      owner: 'Bob',
      members: ['Ann', 'Bob'],
    });
    const [{ myReaction, reactions }] = (await roundOn(0, owner)).results;
    expect([myReaction, reactions?.fire, reactions?.wow ?? 0]).toEqual(['fire', 1, 0]);
    await owner.sync();
  }
  expect(await owner.view()).toMatchObject({ outbox: [] });
});

test('leaving hides the league at once, and a refused change is not shown as made', async () => {
  const { phone, leagueId } = await setUp();
  await phone.save({ type: 'league.rename', leagueId, name: 'Mine' });
  await phone.sync();
  expect((await phone.view()).outbox).toMatchObject([{ problem: { code: 'not_allowed' } }]);
  expect(await listLeagues(phone.store)).toMatchObject([{ name: 'Lunch club' }]);
  await phone.save({ type: 'league.leave', leagueId });
  expect([await listLeagues(phone.store), await todays(phone)]).toEqual([[], []]);
});

test("a removed member's device drops all that it knew of the league, and keeps their own runs", async () => {
  const { phone, ann, roundOn, play, leagueId, code } = await setUp();
  const owner = await phone.owner();
  await ann.play(0, 500);
  await play(0, 300);
  await phone.sync();
  await getRun(phone.store, owner, (await roundOn(0)).results[0].runId!);
  await fetchCopy(phone.store, owner, 'GET /leagues/:id/seasons', { id: leagueId });
  await fetchCopy(phone.store, owner, 'GET /league-invites/:code', { code });
  expect(await held(phone, 'copies')).toBe(3);

  await ann.do('remove', { username: 'Bob' });
  await phone.sync();
  for (const name of ['leagues', 'rounds', 'copies'] as const) expect(await held(phone, name)).toBe(0);
  expect(await listRuns(phone.store, owner, 10)).toMatchObject([{ run: { score: 300 } }]);
});

test('the device holds two seasons and two days, however old the league is', async () => {
  const { phone, ann, passDays, roundOn } = await setUp();
  for (let day = 3; day <= 27; day += 3) {
    await passDays(3);
    await ann.play(day, 100);
    await phone.sync();
  }
  expect(await held(phone, 'rounds')).toBe(16);
  expect([await roundOn(13), await roundOn(14)]).toMatchObject([undefined, { closed: true }]);
});

test('after a restore, a league that the server lost goes, and an attempt that it lost counts again', async () => {
  const { world, phone, roundOn, play } = await setUp();
  const location = `${temporaryFolder()}/backup.db`;
  await sql`vacuum into ${location}`.execute(world.db);
  await phone.save(founding());
  await play(0, 300);
  await phone.sync();
  expect(await held(phone, 'leagues')).toBe(2);

  const restored = await createWorld('sqlite', { location, replay: trustingReplay });
  const { cookie } = await restored.signIn('Bob');
  phone.network = (path, init) =>
    restored.fetch(path, { ...init, headers: { ...(init.headers as object), cookie } });
  await phone.sync();
  expect([await held(phone, 'leagues'), await held(phone, 'rounds')]).toEqual([1, 3]);
  expect(await roundOn(0)).toMatchObject({ standing: 'counted', score: 300 });
});

test("the first release's worker syncs an account that has leagues, and the update then shows them", async () => {
  const { phone, ann, bob, roundOn, passDays } = await setUp({ syncs: false });
  const askWorker = startFirstReleaseWorker(phone.store);
  await ann.play(0, 500);
  await bob.play(0, 300);
  await passDays(10);
  const run = { id: randomId(), rules: 'classic/1', maze: 'main', ticks: 100, inputs: '0L', score: 50 };
  const mutation = { id: randomId(), type: 'run.record', run };
  expect(await askWorker({ type: 'save', owner: await phone.owner(), mutation })).toBe('saved');
  expect(await askWorker({ type: 'sync' })).toMatchObject({ retry: false });
  expect(await phone.view()).toMatchObject({ waiting: 0, bests: { classic: { score: 50 } } });
  expect(await listLeagues(phone.store)).toEqual([]);

  await phone.sync();
  expect(await listLeagues(phone.store)).toMatchObject([{ lastSeason: { champion: 'Ann' } }]);
  expect(await roundOn(0)).toMatchObject({ standing: 'counted', score: 300 });
  expect(await phone.notifications()).toMatchObject([
    { kind: 'league_season', league: { name: 'Lunch club' } },
  ]);

  // That worker may go on syncing under the new page, and be the one to hear of a removal.
  await ann.do('remove', { username: 'Bob' });
  await askWorker({ type: 'sync' });
  await phone.sync();
  expect(await held(phone, 'rounds')).toBe(0);
});
