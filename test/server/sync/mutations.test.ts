import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { replayInSlices } from '../../../server/runs/replay.ts';
import { mutation, outcomes, recording, sending, walk } from '../../support/api-player.ts';
import { randomId } from '../../support/runs.ts';
import {
  createFriends,
  createWorld,
  expectError,
  onBothDatabases,
  sharedLocation,
} from '../../support/world.ts';

onBothDatabases((dialect) => {
  test('a malformed mutation is rejected alone, with its reason', async () => {
    const { ann } = await createFriends(dialect);
    const reply = await ann.sync(
      null,
      { id: 'first', type: 'player.block', username: 'Bob' },
      { id: randomId() },
      mutation('run.record'),
      mutation('challenge.accept', { challengeId: 7 }),
      mutation('challenge.send', { challengeId: randomId(), runId: randomId() }),
      mutation('notification.read', { notificationIds: Array(1001).fill(randomId()) }),
      mutation('player.block', { username: 'Bob', addedLater: true }),
    );
    expect(outcomes(reply)).toEqual([...Array(7).fill('invalid_mutation'), 'applied']);
    expect(reply.results.slice(0, 2).map(({ id }) => id)).toEqual([null, 'first']);
    expect(reply.results.slice(3, 7)).toMatchObject(
      [
        '"run" is missing.',
        '"challengeId" must be of type string.',
        '"to" is missing.',
        'One mutation marks at most 1000 notifications.',
      ].map((message) => ({ error: { message } })),
    );
  });

  test('a repeat gets the stored receipt, whatever has happened since', async () => {
    const { world, ann } = await createFriends(dialect);
    const run = walk();
    const batch = [recording(run), sending(run.id, 'Bob'), sending(run.id, 'Cat')];
    const first = await ann.sync(...batch);
    expect(outcomes(first)).toEqual(['applied', 'applied', 'unknown_player']);

    await world.register('Cat');
    const again = await ann.sync(...batch);
    expect(again).toMatchObject({ results: first.results, cursor: first.cursor });
    expect(outcomes(await ann.sync({ id: batch[0].id, type: 'something.else' }))).toEqual(['applied']);
    expect((await ann.profile()).challengesSent).toBe(1);
  });

  test('a run whose reply was lost is not replayed again', async () => {
    const replay = vi.fn<typeof replayInSlices>(replayInSlices);
    const { ann } = await createFriends(dialect, { replay });
    const sent = recording(walk());
    expect([await ann.sync(sent), await ann.sync(sent)].flatMap(outcomes)).toEqual(['applied', 'applied']);
    expect(replay).toHaveBeenCalledOnce();
  });

  test('an account that is closed while its run is replayed stores nothing', async () => {
    const { world, ann } = await createFriends(dialect, {
      async replay(run) {
        await world.db.updateTable('players').set({ status: 'disabled' }).execute();
        return replayInSlices(run);
      },
    });
    const body = { userId: ann.id, mutations: [recording(walk())] };
    expectError(await ann.call('POST', '/sync', body), 401, 'unauthenticated');
    expect(await world.db.selectFrom('runs').select('id').execute()).toEqual([]);
  });

  test("receipts are each player's own", async () => {
    const { ann, bob } = await createFriends(dialect);
    const block = mutation('player.block', { username: 'Bob' });
    expect([outcomes(await ann.sync(block)), outcomes(await bob.sync(block))]).toEqual([
      ['applied'],
      ['not_allowed'],
    ]);
  });

  test('a batch that reaches several processes at once is applied once', async () => {
    const location = await sharedLocation(dialect);
    const { ann, bob } = await createFriends(dialect, { location });
    const elsewhere = await (await createWorld(dialect, { location })).signIn('Ann');
    const run = walk();
    const send = sending(run.id, 'Bob');
    const batch = [recording(run), send, sending(run.id, null)];

    const replies = await Promise.all(
      [ann, elsewhere, ann, elsewhere].map((device) => device.sync(...batch)),
    );
    expect(replies.flatMap(outcomes)).toEqual(Array(12).fill('applied'));
    expect((await ann.profile()).challengesSent).toBe(2);
    expect(await bob.newsOf(send.challengeId)).toEqual(['received']);
  });

  test("nothing is applied for an account that is not the cookie's", async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const request = { userId: bob.id, cursor: null, mutations: [recording(walk())] };
    expectError(await ann.call('POST', '/sync', request), 409, 'wrong_account');
    expectError(await world.call('POST', '/sync', request), 401, 'unauthenticated');
    expect(await world.db.selectFrom('runs').select('id').execute()).toEqual([]);
  });

  test('what a newer release made is deferred, with only the later mutations that depend on it', async () => {
    const { world, ann } = await createFriends(dialect);
    await world.register('Cat');
    const [future, known] = [{ ...walk(), rules: 'classic/2' }, walk()];
    const heldSend = sending(future.id, null);
    const block = mutation('player.block', { username: 'BOB' });
    const reply = await ann.sync(
      recording(future),
      recording({ ...walk(), maze: 'daily/2/2030-01-01' }),
      mutation('player.wave', { username: 'bob' }),
      heldSend,
      mutation('challenge.cancel', { challengeId: heldSend.challengeId }),
      block,
      recording(known),
      sending(known.id, 'Cat'),
    );
    expect(reply.results.map(({ status }) => status)).toEqual([
      ...Array(6).fill('deferred'),
      'applied',
      'applied',
    ]);
    expect(outcomes(reply).slice(0, 6)).toEqual([
      'unknown_version',
      'unknown_version',
      'unknown_type',
      ...Array(3).fill('held_back'),
    ]);
    expect((await ann.sync(block)).changes.profile.blocked).toEqual(['Bob']);
  });

  test('a write that fails is not acknowledged, leaves no trace, and works later', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const run = walk();
    const send = sending(run.id, 'Bob');
    await ann.sync(recording(run));
    const announcements = world.announced.length;

    await sql`alter table notifications rename to gone`.execute(world.db);
    const failed = await ann.sync(send);
    expect(failed.results).toMatchObject([{ status: 'deferred', error: { code: 'internal_error' } }]);
    expect(failed.changes).toMatchObject({ profile: { challengesSent: 0 }, challenges: [] });
    expect(world.announced).toHaveLength(announcements);
    expect(world.logged).toMatchObject([{ mutationId: send.id }]);

    await sql`alter table gone rename to notifications`.execute(world.db);
    expect(outcomes(await ann.sync(send))).toEqual(['applied']);
    expect(world.announced.at(-1)).toEqual({
      playerIds: new Set([ann.id, bob.id]),
      notifications: [{ playerId: bob.id, kind: 'received', subjectId: send.challengeId }],
    });
  });

  test('a slow batch is answered in part, from its start', async () => {
    let time = 0;
    const { ann } = await createFriends(dialect, { now: () => (time += 500) });
    const batch = Array.from({ length: 20 }, () => recording(walk()));
    const { results, changes } = await ann.sync(...batch);
    expect(results.length).toBeGreaterThan(0);
    expect(results.length).toBeLessThan(20);
    expect(results).toEqual(batch.slice(0, changes.runs.length).map(({ id }) => ({ id, status: 'applied' })));
  });

  test("notifications are marked read on all of a player's devices, and by nobody else", async () => {
    const { world, ann, bob } = await createFriends(dialect);
    await ann.challenge('Bob');
    const tablet = await world.signIn('Bob');
    const [{ id }] = (await tablet.sync()).changes.notifications;

    expect(await ann.act('notification.read', { notificationIds: [id] })).toBe('applied');
    expect((await tablet.sync()).changes.notifications).toEqual([]);
    expect(await bob.act('notification.read', { notificationIds: [id, id, randomId()] })).toBe('applied');
    expect((await tablet.sync()).changes.notifications).toMatchObject([{ id, read: true }]);
  });
});
