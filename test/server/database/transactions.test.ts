import { sql } from 'kysely';
import { expect, test } from 'vitest';
import type { Db } from '../../../server/database/database.ts';
import { lockPlayers } from '../../../server/database/locks.ts';
import { type Placeholders, prepared } from '../../../server/database/prepared.ts';
import { createFriends, createWorld, onBothDatabases, sharedLocation } from '../../support/world.ts';

const put = (trx: Db, name: string, value = '') =>
  trx.insertInto('settings').values({ name, value }).execute();
const putUnread = prepared((db, $: Placeholders<{ name: string }>) =>
  db.insertInto('settings').values({ name: $.name, value: '' }),
);
const namesIn = async (db: Db) =>
  (await db.selectFrom('settings').select('name').orderBy('name').execute()).map(({ name }) => name);
const statuses = async (writes: Promise<unknown>[]) =>
  (await Promise.allSettled(writes)).map(({ status }) => status);

/** A promise, and the function that fulfils it. */
function signal() {
  let send!: () => void;
  return { received: new Promise<void>((resolve) => (send = resolve)), send };
}

onBothDatabases((dialect) => {
  test('a transaction that throws is undone alone', async () => {
    const { database } = (await createWorld(dialect)).services;
    const writes = [
      database.transaction((trx) => put(trx, 'a')),
      database.transaction((trx) => put(trx, 'b').then(() => Promise.reject(new Error('no')))),
      database.transaction((trx) => put(trx, 'c')),
    ];
    expect(await statuses(writes)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await namesIn(database.db)).toEqual(['a', 'c']);
  });

  test('a write whose result nobody reads still fails its transaction, with its own error', async () => {
    const { database } = (await createWorld(dialect)).services;
    const write = database.transaction(async (trx) => {
      for (const name of ['a', 'b', 'a', 'c']) await putUnread(trx, { name });
    });
    await expect(write).rejects.toThrow(/unique/i);
    expect(await namesIn(database.db)).toEqual([]);
  });

  test('a read never sees what is not committed', async () => {
    const { database } = (await createWorld(dialect)).services;
    let read;
    const write = database.transaction(async (trx) => {
      await put(trx, 'a');
      read = namesIn(database.db);
      await new Promise(setImmediate);
      throw new Error('no');
    });
    await expect(write).rejects.toThrow('no');
    expect(await read).toEqual([]);
  });

  test("under a player's lock, no update is lost between processes", async () => {
    const location = await sharedLocation(dialect);
    const { world, ann } = await createFriends(dialect, { location });
    const worlds = [world, await createWorld(dialect, { location })];
    const addOne = async (trx: Db) => {
      await lockPlayers(trx, [ann.id]);
      const { points } = await trx
        .selectFrom('players')
        .select('points')
        .where('id', '=', ann.id)
        .executeTakeFirstOrThrow();
      await trx
        .updateTable('players')
        .set({ points: points + 1 })
        .where('id', '=', ann.id)
        .execute();
    };
    await Promise.all(
      Array.from({ length: 100 }, (_, index) => worlds[index % 2].services.database.transaction(addOne)),
    );
    expect((await ann.profile()).points).toBe(100);
  });
});

test('on PostgreSQL, the loser of a deadlock is run again', async () => {
  const { world, ann, bob } = await createFriends('postgres');
  const [annHeld, bobHeld] = [signal(), signal()];
  let tries = 0;
  const lockBoth = (first: string, second: string, mine: typeof annHeld, theirs: typeof annHeld) =>
    world.services.database.transaction(async (trx) => {
      tries++;
      await sql`set local deadlock_timeout = '20ms'`.execute(trx);
      await lockPlayers(trx, [first]);
      mine.send();
      await theirs.received;
      await lockPlayers(trx, [second]);
      await put(trx, first);
    });
  await Promise.all([lockBoth(ann.id, bob.id, annHeld, bobHeld), lockBoth(bob.id, ann.id, bobHeld, annHeld)]);
  expect(tries).toBeGreaterThan(2);
  expect(await namesIn(world.db)).toHaveLength(2);
});

test('on PostgreSQL, a lost connection fails its transaction and nothing more', async () => {
  const { database } = (await createWorld('postgres')).services;
  const write = database.transaction(async (trx) => {
    await put(trx, 'a');
    await sql`select pg_terminate_backend(pg_backend_pid())`.execute(trx);
  });
  expect(await statuses([write])).toEqual(['rejected']);
  await database.transaction((trx) => put(trx, 'b'));
  expect(await namesIn(database.db)).toEqual(['b']);
});

test('on PostgreSQL, work that hides a failure is not reported as committed', async () => {
  const { database } = (await createWorld('postgres')).services;
  const write = database.transaction(async (trx) => {
    await put(trx, 'a');
    await put(trx, 'a').catch(() => {});
  });
  expect(await statuses([write])).toEqual(['rejected']);
});

test('on PostgreSQL, a query that outlives its transaction is refused', async () => {
  const { database } = (await createWorld('postgres')).services;
  const { trx } = await database.transaction(async (trx) => ({ trx }));
  await expect(put(trx, 'a')).rejects.toThrow('The transaction has ended');
  expect(await namesIn(database.db)).toEqual([]);
});

test('on SQLite, commits are fully synced', async () => {
  const { db } = await createWorld('sqlite', { location: await sharedLocation('sqlite') });
  const { rows } = await sql`select * from pragma_synchronous, pragma_journal_mode`.execute(db);
  expect(rows).toEqual([{ synchronous: 2, journal_mode: 'wal' }]);
});

test('on SQLite, a commit that fails takes its whole group with it, and none is acknowledged', async () => {
  const { database } = (await createWorld('sqlite')).services;
  const breakCommit = async (trx: Db) => {
    await sql`pragma defer_foreign_keys = on`.execute(trx);
    await trx.insertInto('blocks').values({ player_id: 'nobody', blocked_id: 'nobody' }).execute();
  };
  const writes = [database.transaction((trx) => put(trx, 'a')), database.transaction(breakCommit)];
  expect(await statuses(writes)).toEqual(['rejected', 'rejected']);
  await database.transaction((trx) => put(trx, 'b'));
  expect(await namesIn(database.db)).toEqual(['b']);
});

test('on SQLite, when the disk fills up, exactly what was acknowledged is kept', async () => {
  const { database } = (await createWorld('sqlite')).services;
  await sql`pragma max_page_count = 1`.execute(database.db);
  const values = { a: '', b: 'x'.repeat(100_000), c: '' };
  const results = await statuses(
    Object.entries(values).map(([name, value]) => database.transaction((trx) => put(trx, name, value))),
  );
  expect(results[1]).toBe('rejected');
  expect(await namesIn(database.db)).toEqual(
    Object.keys(values).filter((_, index) => results[index] === 'fulfilled'),
  );
});
