import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import type { Db } from '../../../server/database/database.ts';
import { migrate, migrationStatus } from '../../../server/database/migrate.ts';
import { firstRelease } from '../../../server/database/migrations/1-first-release.ts';
import { connectSqlite } from '../../../server/database/sqlite.ts';
import { runErrands } from '../../../server/upkeep/errands.ts';
import { playerOf, TICKS } from '../../support/api-player.ts';
import { connect, newLocation } from '../../support/app.ts';
import { createWorld, onBothDatabases, sharedLocation } from '../../support/world.ts';
import device from './first-release-device.json';

const DUMP = readFileSync(`${import.meta.dirname}/first-release.sql`, 'utf8');

async function firstReleaseFile(changes = '') {
  const file = await sharedLocation('sqlite');
  new Sqlite(file).exec(DUMP + changes).close();
  return file;
}

/** The same rows, in the tables that the first release made on PostgreSQL. */
async function firstReleaseOnPostgres(changes = '') {
  const location = await newLocation('postgres');
  const { db } = open(location);
  await sql`create table migrations (version integer primary key)`.execute(db);
  for (const statement of firstRelease('postgres')) await sql.raw(statement).execute(db);
  await sql.raw(DUMP.match(/^INSERT .*$/gm)!.join('\n') + changes).execute(db);
  return location;
}

function open(location: string) {
  const database = connect(location);
  onTestFinished(() => database.close());
  return database;
}

onBothDatabases((dialect) => {
  test('processes that start at once on a new database migrate it once', async () => {
    const location = await (dialect === 'sqlite' ? sharedLocation : newLocation)(dialect);
    const databases = [open(location), open(location), open(location)];
    expect(await migrationStatus(databases[0])).toBe('new');
    await Promise.all(databases.map(migrate));
    expect(await migrationStatus(databases[0])).toBe('current');
  });

  test('a migration that fails half way leaves nothing behind', async () => {
    const database = open(await newLocation(dialect));
    await sql`create table ledger (in_the_way text)`.execute(database.db);
    await expect(migrate(database)).rejects.toThrow('ledger');
    expect((await database.db.introspection.getTables()).map(({ name }) => name)).toEqual(['ledger']);
  });

  test('a database from a newer release is refused', async () => {
    const { db, services } = await createWorld(dialect);
    await sql`insert into migrations values (999)`.execute(db);
    expect(await migrationStatus(services.database)).toBe('newer');
    await expect(migrate(services.database)).rejects.toThrow('newer release');
  });
});

test('a SQLite file from a newer release is not changed by a byte', async () => {
  const file = await firstReleaseFile('insert into migrations values (999);');
  const before = readFileSync(file);
  const database = connectSqlite(file);
  await expect(migrate(database)).rejects.toThrow('newer release');
  await database.close();
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("the first release's database migrates to the same tables as a new one", async () => {
  const schemaOf = async (db: Db) =>
    (await sql`select name, sql from sqlite_schema order by name`.execute(db)).rows;
  const old = await createWorld('sqlite', { location: await firstReleaseFile() });
  expect(await schemaOf(old.db)).toEqual(await schemaOf((await createWorld('sqlite')).db));
});

onBothDatabases((dialect) => {
  const upgrade = async (changes?: string) =>
    createWorld(dialect, {
      location: await (dialect === 'sqlite' ? firstReleaseFile(changes) : firstReleaseOnPostgres(changes)),
    });

  test('a player whom the first release disabled has their live challenges called off', async () => {
    const world = await upgrade("update players set status = 'disabled' where username = 'Ann';");
    await runErrands(world.services);
    const { challenges } = (await (await world.signIn('Bob')).sync()).changes;
    expect(challenges.map(({ state, cancelReason }) => cancelReason ?? state)).toEqual([
      'settled',
      'host',
      'account_deleted',
    ]);
  });

  test("the first release's games of Hunter give a profile its best", async () => {
    const world = await upgrade("update runs set rules = 'hunter/1';");
    const { bests } = (await world.call('GET', '/players/Bob')).body;
    expect(bests.hunter).toEqual(bests.classic);
    expect(bests.hunter.score).toBeGreaterThan(0);
  });

  test("the first release's logins are listed as devices, and its accounts have no recovery code yet", async () => {
    const world = await upgrade();
    const bob = await world.signIn('Bob');
    const [, old] = (await bob.call('GET', '/me/devices')).body.devices;
    expect(old).toEqual({ id: expect.any(String), current: false, usedAt: '2029-12-31T12:00:00.040Z' });
    expect((await bob.call('GET', '/auth/recovery-code')).body).toEqual({ kept: false });
    await bob.call('DELETE', `/me/devices/${old.id}`);
    expect((await playerOf(world.call, device.user, device.cookie).call('GET', '/me/devices')).status).toBe(
      401,
    );
  });

  test("the first release's passwords, logins, cursors, receipts and challenges all still work", async () => {
    const world = await upgrade();
    expect((await (await world.signIn('Bob')).sync()).changes).toMatchObject(device.changes);

    const bob = playerOf(world.call, device.user, device.cookie);
    bob.mirror.cursor = device.cursor;
    await world.register(device.rejected.username);
    const reply = await bob.sync(device.rejected);
    const error = { code: 'unknown_player', message: `No player is called ${device.rejected.username}.` };
    expect(reply).toMatchObject({ reset: false, cursor: device.cursor });
    expect(reply.results).toEqual([{ id: device.rejected.id, status: 'rejected', error }]);

    const accepted = device.changes.challenges.find(({ state }) => state === 'accepted')!;
    bob.mirror.cursor = null;
    await bob.attempt(accepted.id, TICKS.nothing);
    expect((await bob.profile()).points).toBe(device.changes.profile.points - accepted.stake);
    await world.expectBalancedLedger();
  });

  test("every cursor in the first release's feed brings exactly the objects that followed it", async () => {
    const bob = playerOf((await upgrade()).call, device.user, device.cookie);
    const feed = new Sqlite(':memory:')
      .exec(DUMP)
      .prepare<[string], Record<string, string>>('select * from changes where player_id = ? order by version')
      .all(bob.id);
    expect(feed.length).toBeGreaterThan(5);

    for (const [index, { version, tag }] of feed.entries()) {
      bob.mirror.cursor = `${version}.${tag}`;
      const { reset, changes } = await bob.sync();
      expect(reset).toBe(false);
      for (const kind of ['run', 'challenge', 'notification'] as const) {
        const named = feed.slice(index + 1).flatMap((entry) => entry[`${kind}_id`] ?? []);
        expect(new Set(changes[`${kind}s`].map(({ id }) => id))).toEqual(new Set(named));
      }
    }
  });
});
