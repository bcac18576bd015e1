import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../../server/base/time.ts';
import { lostBetween } from '../../../server/clock/mark.ts';
import type { Dialect } from '../../../server/database/database.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { recording, TICKS, walk } from '../../support/api-player.ts';
import { createInstallation } from '../../support/timed-world.ts';
import { onBothDatabases, START_TIME } from '../../support/world.ts';

const TWO_YEARS = 730 * DAY_MS;

/** Bob has accepted Ann's challenge, and has ten days left. */
async function withStake(dialect: Dialect) {
  const installation = await createInstallation(dialect);
  const server = await installation.start();
  const [ann, bob] = [await server.register('Ann'), await server.register('Bob')];
  const { id } = await ann.challenge('Bob');
  await bob.act('challenge.accept', { challengeId: id });
  const ago = (column: 'deadline' | 'wake_at') => (row) => row(column, '-', 20 * DAY_MS);
  await server.services.database.transaction((trx) =>
    trx
      .updateTable('challenges')
      .set({ deadline: ago('deadline'), wake_at: ago('wake_at') })
      .execute(),
  );

  /** As Bob's device has it, after a sync with the login and the cursor that it already had. */
  async function expectDeadline(sinceStartMs: number) {
    const deadline = new Date(START_TIME + sinceStartMs).toISOString();
    expect(await bob.view(id)).toMatchObject({ state: 'accepted', deadline });
    expect(await bob.newsOf(id)).toEqual(['received']);
  }
  return { ...installation, server, ann, bob, id, expectDeadline };
}

onBothDatabases((dialect) => {
  test.for([
    ['weeks of downtime', 42 * DAY_MS],
    ['a clock two years ahead', TWO_YEARS],
    ['a clock that has fallen back to 1970', -START_TIME],
  ] as const)('a start after %s costs nothing, and nor does putting the clock right', async ([, byMs]) => {
    const { start, jump, server, expectDeadline } = await withStake(dialect);
    await jump(byMs);
    const { logged } = await start();
    expect(logged).toMatchObject([{ msg: expect.stringContaining('deadlines have moved') }]);
    await server.doChores();
    await expectDeadline(byMs + 10 * DAY_MS);

    await jump(-byMs);
    await server.doChores();
    await expectDeadline(10 * DAY_MS);
  });

  test('an attempt that arrives in the instant after a jump still counts', async () => {
    const { jump, server, bob, id } = await withStake(dialect);
    await jump(TWO_YEARS);
    await server.fireDeadlines();
    await bob.attempt(id, TICKS.high);
    expect(await bob.view(id)).toMatchObject({ winner: 'Bob', settledBy: 'attempt' });
  });

  test('several processes give time back once, and one that has yet to notice forfeits nothing', async () => {
    const { start, jump, server, expectDeadline } = await withStake(dialect);
    const others = [await start(), await start()];
    await jump(TWO_YEARS);
    await Promise.all([server, ...others].map(({ doChores }) => doChores()));
    await expectDeadline(TWO_YEARS + 10 * DAY_MS);

    await jump(-TWO_YEARS);
    await others[0].keepTime();
    await others[1].fireDeadlines();
    // The one that moved the deadlines dies before it has told any device.
    await server.doChores();
    await expectDeadline(10 * DAY_MS);
  });

  test.for([5 * DAY_MS, -TWO_YEARS])(
    'a Daily board that a jump of %i ms cut short still takes its runs',
    async (byMs) => {
      const { jump, server, ann } = await withStake(dialect);
      await jump(byMs).then(server.doChores);
      const placesOn = async (date: string) => {
        await ann.sync(recording(walk({ maze: `daily/1/${date}` })));
        return (await ann.call('GET', `/leaderboards/daily-${date}`)).body.entries.length;
      };
      expect([
        await placesOn('2029-12-20'),
        await placesOn('2030-01-01'),
        await placesOn('2030-01-20'),
      ]).toEqual([0, 1, 0]);
    },
  );

  test('time in which the server runs is not given back', async () => {
    const { jump, server, bob, id } = await withStake(dialect);
    const soon = START_TIME + 11 * MINUTE_MS;
    await server.services.database.transaction((trx) =>
      trx.updateTable('challenges').set({ deadline: soon, wake_at: soon }).execute(),
    );
    for (let step = 0; step < 3; step++) await jump(4 * MINUTE_MS).then(server.doChores);
    expect(await bob.view(id)).toMatchObject({ settledBy: 'forfeit' });
    expect(server.logged).toEqual([]);
  });

  test('an offset is believed', async () => {
    const { start, bob, id } = await withStake(dialect);
    await start({ offsetMs: 11 * DAY_MS });
    expect(await bob.view(id)).toMatchObject({ settledBy: 'forfeit' });
  });

  test('a database of the first release, which has no mark, is protected at its first start', async () => {
    const { start, jump, server, expectDeadline } = await withStake(dialect);
    await server.services.database.transaction((trx) => trx.deleteFrom('settings').execute());
    await jump(TWO_YEARS);
    await start();
    await server.doChores();
    await expectDeadline(TWO_YEARS + 10 * DAY_MS);
  });
});

test("on PostgreSQL, a process whose own clock is wrong says so, and goes by the database's", async () => {
  const { start, server, bob, id } = await withStake('postgres');
  const wrong = await start({ aheadMs: TWO_YEARS });
  await server.doChores();
  expect(wrong.services.now()).toBe(START_TIME);
  expect(wrong.logged).toMatchObject([{ secondsAhead: TWO_YEARS / 1000 }]);
  expect([(await bob.view(id)).state, server.logged]).toEqual(['accepted', []]);
});

test.for([
  ['a quick restart', [0, 0], [MINUTE_MS, 0], 0],
  ['downtime under an unchanged offset', [0, DAY_MS], [TWO_YEARS, DAY_MS], TWO_YEARS],
  ['an offset that makes up for a wrong clock', [0, 0], [TWO_YEARS, -TWO_YEARS], 0],
  ['that offset dropped, with the clock put right', [TWO_YEARS, -TWO_YEARS], [0, 0], 0],
  ['the end of a rehearsal', [0, -TWO_YEARS], [MINUTE_MS, 0], 0],
] as const)('the time lost in %s', ([, last, next, lostMs]) => {
  const mark = ([at, offsetMs]: readonly [number, number]) => ({ at, offsetMs });
  expect(lostBetween(mark(last), mark(next))).toBe(lostMs);
});
