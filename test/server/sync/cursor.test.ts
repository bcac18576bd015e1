import { expect, test } from 'vitest';
import { replayInSlices } from '../../../server/runs/replay.ts';
import type { Db } from '../../../server/database/database.ts';
import { type ApiPlayer, outcomes, recording, sending, walk } from '../../support/api-player.ts';
import { randomId } from '../../support/runs.ts';
import { createFriends, onBothDatabases } from '../../support/world.ts';

const recordings = (count: number) => Array.from({ length: count }, () => recording(walk()));

/** Syncs until there is no more, and returns the pages. */
async function catchUp(player: ApiPlayer) {
  const pages = [await player.sync()];
  while (pages.at(-1)!.more) pages.push(await player.sync());
  return pages;
}

/** Returns a function that puts the database back as it is now, behind the server's back. */
async function takeSnapshot(db: Db) {
  const tables = ['runs', 'bests', 'challenges', 'notifications', 'changes', 'receipts'] as const;
  const saved = await Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute()));
  return async () => {
    for (const table of tables.toReversed()) await db.deleteFrom(table).execute();
    for (const [index, table] of tables.entries()) {
      for (const row of saved[index]) await db.insertInto(table).values(row).execute();
    }
  };
}

onBothDatabases((dialect) => {
  test('a cursor brings what has changed since, and can be used again', async () => {
    const { ann } = await createFriends(dialect);
    const { cursor } = await ann.sync(...recordings(2));
    const idle = await ann.sync();
    expect(idle).toMatchObject({
      cursor,
      more: false,
      reset: false,
      changes: { profile: { username: 'Ann' }, runs: [] },
    });

    const lost = await ann.sync(...recordings(1));
    expect(lost.changes.runs).toHaveLength(1);
    ann.mirror.cursor = cursor;
    expect(await ann.sync()).toEqual({ ...lost, results: [] });
  });

  test('a reply that is built from the rows just written equals one that is read back', async () => {
    const { ann } = await createFriends(dialect);
    const { cursor } = await ann.sync();
    const run = walk();
    const batch = [recording(run), sending(run.id, ' bob'), sending(run.id, null)];
    const built = await ann.sync(...batch);
    ann.mirror.cursor = cursor;
    const read = await ann.sync(...batch);
    expect(built.changes.challenges).toHaveLength(2);
    for (const { changes } of [built, read]) changes.challenges.sort((a, b) => a.id.localeCompare(b.id));
    expect(built).toEqual(read);
  });

  test('a reply also brings what others did while its request ran', async () => {
    const { world, ann, bob } = await createFriends(dialect);
    const staked = walk();
    await Promise.all([ann.sync(), bob.sync(recording(staked))]);
    world.services.replay = (run) => bob.sync(sending(staked.id, 'Ann')).then(() => replayInSlices(run));
    const { changes } = await ann.sync(recording(walk()));
    expect(changes).toMatchObject({ runs: [{}], challenges: [{ from: 'Bob' }], notifications: [{}] });
  });

  test('a new device gets everything, a page at a time', async () => {
    const { world, ann, bob } = await createFriends(dialect, { options: { pageSize: 4 } });
    await ann.sync(...recordings(9));
    const { id } = await bob.challenge('Ann');
    await ann.act('challenge.accept', { challengeId: id });

    const tablet = await world.signIn('Ann');
    const pages = await catchUp(tablet);
    expect(pages.map(({ changes, reset }) => [changes.runs.length, reset])).toEqual([
      [3, false],
      [4, false],
      [2, false],
    ]);
    expect(tablet.mirror).toEqual(ann.mirror);
  });

  test('a device that is pages behind still sees the effects of its own request', async () => {
    const { world, ann } = await createFriends(dialect, { options: { pageSize: 4 } });
    await ann.sync(...recordings(9));
    const tablet = await world.signIn('Ann');
    const run = walk();
    const reply = await tablet.sync(recording(run));
    expect(reply).toMatchObject({ more: true, results: [{ status: 'applied' }] });
    expect(tablet.mirror.runs.get(run.id)).toMatchObject(run);
    await catchUp(tablet);
    expect(tablet.mirror.runs.size).toBe(10);
  });

  test('a page holds at most 1 MiB of inputs', async () => {
    const { world, ann } = await createFriends(dialect);
    await ann.sync(...recordings(5));
    await world.db
      .updateTable('changes')
      .set({ bytes: 2 ** 19 })
      .where('bytes', '>', 0)
      .execute();
    const pages = await catchUp(await world.signIn('Ann'));
    expect(pages.map(({ changes }) => changes.runs.length)).toEqual([2, 2, 1]);
  });

  test('a cursor that was never issued gets a reset, everything from the start, and nothing applied', async () => {
    const { ann, bob } = await createFriends(dialect);
    const { cursor } = await ann.sync(...recordings(2));
    const batch = recordings(1);
    for (const forged of [
      '',
      'nonsense',
      '\0',
      `9${cursor}`,
      `${cursor}0`,
      `${cursor}-`,
      (await bob.sync()).cursor,
    ]) {
      ann.mirror.cursor = forged;
      expect(await ann.sync(...batch)).toMatchObject({ reset: true, results: [], cursor, more: false });
      expect(ann.mirror.runs.size).toBe(2);
    }
    expect(outcomes(await ann.sync(...batch))).toEqual(['applied']);
  });

  test('a rollback is noticed even after the versions have caught up', async () => {
    const { world, ann } = await createFriends(dialect);
    const tablet = await world.signIn('Ann');
    await tablet.sync();
    const rollBack = await takeSnapshot(world.db);
    const lost = recordings(2);
    await ann.sync(...lost);

    await rollBack();
    expect((await tablet.sync(...recordings(3))).reset).toBe(false);
    expect((await ann.sync()).reset).toBe(true);
    expect(outcomes(await ann.sync(...lost))).toEqual(['applied', 'applied']);
    expect(ann.mirror.runs.size).toBe(5);
  });

  test('a rollback is noticed between pages, when the first page already showed the lost state', async () => {
    const { world, ann, bob } = await createFriends(dialect, { options: { pageSize: 2 } });
    const { id } = await bob.challenge('Ann');
    await ann.sync(...recordings(3));
    const rollBack = await takeSnapshot(world.db);
    await ann.act('challenge.decline', { challengeId: id });

    const tablet = await world.signIn('Ann');
    expect(await tablet.sync()).toMatchObject({
      more: true,
      changes: { challenges: [{ state: 'declined' }] },
    });
    await rollBack();
    await catchUp(tablet);
    expect(tablet.mirror.challenges.get(id)!.state).toBe('open');
  });

  test('a device that syncs while others write misses nothing', async () => {
    const { world, bob } = await createFriends(dialect);
    const senders = await Promise.all([1, 2, 3, 4, 5, 6].map(() => world.register(randomId().slice(0, 20))));
    const sendFive = async (sender: ApiPlayer) => {
      for (let sent = 0; sent < 5; sent++) await sender.challenge('Bob');
    };
    const playAlong = async () => {
      for (let played = 0; played < 15; played++) await bob.sync(...recordings(1));
    };
    await Promise.all([...senders.map(sendFive), playAlong()]);
    await catchUp(bob);
    const { runs, challenges, notifications } = bob.mirror;
    expect([runs.size, challenges.size, notifications.size]).toEqual([15, 30, 30]);
  });
});
