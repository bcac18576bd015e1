import { expect, test } from 'vitest';
import { MAX_LOGINS_PER_PLAYER } from '../../../server/logins/logins.ts';
import { DAILY_BYTES, RESERVE_BYTES } from '../../../server/sync/allowance.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import {
  type ApiPlayer,
  mutation,
  outcomes,
  recording,
  sending,
  TICKS,
  walk,
} from '../../support/api-player.ts';
import { believeRuns, hugeRun } from '../../support/floods.ts';
import {
  createFriends,
  createWorld,
  onBothDatabases,
  sharedLocation,
  START_TIME,
  type World,
} from '../../support/world.ts';

const DELAYED = { status: 'deferred', error: { code: 'held_back', reason: 'allowance_spent' } };

/** As if the player had sent that much today. They must have sent something. */
const setSpent = (world: World, { id }: ApiPlayer, bytes: number) =>
  world.db.updateTable('allowances').set({ bytes }).where('player_id', '=', id).execute();

onBothDatabases((dialect) => {
  test("past the day's allowance runs wait, in every process, and arrive the next day", async () => {
    const location = await sharedLocation(dialect);
    const { world, ann, bob } = await createFriends(dialect, { location, replay: believeRuns });
    const first = recording(walk());
    await ann.sync(first);
    await setSpent(world, ann, DAILY_BYTES - 900_000);
    for (let sent = 0; sent < 2; sent++)
      expect(outcomes(await ann.sync(recording(hugeRun())))).toEqual(['applied']);

    const run = walk();
    const batch = [recording(run), sending(run.id, 'Bob'), first];
    const elsewhere = await (await createWorld(dialect, { location })).signIn('Ann');
    const held = { status: 'deferred', error: { reason: 'held_back' } };
    expect((await elsewhere.sync(...batch)).results).toMatchObject([DELAYED, held, { status: 'applied' }]);
    await bob.challenge('Ann');

    world.wait(DAY_MS / 2 - 1);
    expect((await ann.sync(batch[0])).results).toMatchObject([DELAYED]);
    world.wait(1);
    expect(outcomes(await ann.sync(...batch))).toEqual(['applied', 'applied', 'applied']);
    await ann.challenge('Bob');
  });

  test('an answer and an attempt still go through, until the reserve is spent too', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const { id } = await bob.challenge('Ann');
    await ann.sync(recording(walk()));
    await setSpent(world, ann, DAILY_BYTES);
    expect(await ann.act('challenge.accept', { challengeId: id })).toBe('applied');
    expect(await ann.attempt(id, TICKS.high)).toMatchObject({ status: 'applied' });

    // A rejection has a receipt, which takes room as well.
    await setSpent(world, ann, DAILY_BYTES + RESERVE_BYTES - 1);
    const blocks = ['Nobody', 'Bob'].map((username) => mutation('player.block', { username }));
    expect((await ann.sync(...blocks, mutation('run.record'))).results).toMatchObject([
      { status: 'rejected' },
      DELAYED,
      DELAYED,
    ]);
  });

  test('an allowance that was spent under a wrong clock is not held against the player', async () => {
    const { world, ann } = await createFriends(dialect);
    world.wait(300 * DAY_MS);
    await ann.sync(recording(walk()));
    await setSpent(world, ann, DAILY_BYTES);
    world.wait(-300 * DAY_MS);
    expect(outcomes(await ann.sync(recording(walk())))).toEqual(['applied']);
  });

  test('without rate limits nothing is counted', async () => {
    const { world, ann } = await createFriends(dialect, { options: { rateLimit: false } });
    await ann.challenge('Bob');
    expect(await world.db.selectFrom('allowances').selectAll().execute()).toEqual([]);
  });

  test('signing in once too often ends the login that has been unused for longest', async () => {
    const { world, ann } = await createFriends(dialect);
    const logins = Array.from({ length: MAX_LOGINS_PER_PLAYER - 1 }, (_, index) => ({
      id: String(index),
      player_id: ann.id,
      expires_at: START_TIME + DAY_MS + index,
    }));
    await world.db.insertInto('logins').values(logins).execute();
    await world.signIn('Ann');

    const kept = await world.db.selectFrom('logins').select('id').where('player_id', '=', ann.id).execute();
    expect([kept.length, kept.some(({ id }) => id === '0')]).toEqual([MAX_LOGINS_PER_PLAYER, false]);
    await ann.sync();
  });
});
