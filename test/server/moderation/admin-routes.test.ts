import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import { setAdmin } from '../../../server/moderation/accounts.ts';
import { splitRoute } from '../../../shared/protocol/addresses.ts';
import { ROUTES } from '../../../shared/protocol/routes.ts';
import { mutation, TICKS } from '../../support/api-player.ts';
import { createHosted } from '../../support/hosted.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { expectError, onBothDatabases, PASSWORD } from '../../support/world.ts';

test('every admin route refuses a guest, an ordinary player and a former admin', async () => {
  const { world, ann, admin, read } = await createHosted('sqlite');
  const routes = Object.entries(ROUTES).filter(
    ([name, { access }]) => name.includes(' /admin') || access === 'admin',
  );
  expect(routes.length).toBeGreaterThan(0);
  await setAdmin(world.services, 'Bob', true);
  const bob = await world.signIn('Bob');
  await setAdmin(world.services, 'Bob', false);

  for (const [name] of routes) {
    const { method, path } = splitRoute(name);
    const log = await read('log');
    const request = [
      method,
      path.replace(':username', 'Ann'),
      method === 'GET' ? undefined : { action: 'enable', username: 'Ann' },
    ] as const;
    expectError(await world.call(...request), 401, 'unauthenticated');
    for (const player of [ann, bob]) expectError(await player.call(...request), 403, 'forbidden');
    expect(await read('log')).toEqual(log);
    expect((await admin.call(...request)).status).toBe(200);
  }
});

test('an admin alone learns that they are one, and cannot make, lock out or take over another', async () => {
  const { world, ann, admin, attempt } = await createHosted('sqlite');
  expect((await admin.profile()).admin).toBe(true);
  expect(await ann.profile()).not.toHaveProperty('admin');
  expect((await ann.call('GET', '/players/Host')).body).not.toHaveProperty('admin');

  expectError(await attempt('make-admin', { username: 'Ann' }), 400, 'invalid_request');
  await setAdmin(world.services, 'Ann', true);
  for (const action of ['disable', 'reset-code', 'rename']) {
    for (const username of ['Ann', 'Host']) {
      expectError(await attempt(action, { username, newName: 'Other' }), 403, 'forbidden');
    }
  }
});

test('the status gives the last daily backup, and says when it is overdue', async () => {
  const dataFolder = temporaryFolder();
  const { read } = await createHosted('sqlite', { options: { dataFolder } });
  expect((await read('status')).folder).toMatchObject({ lastBackupAt: null, isBackupLate: true });

  mkdirSync(`${dataFolder}/backups`);
  const daily = `${dataFolder}/backups/daily-2020-01-01.db`;
  for (const file of [daily, `${dataFolder}/backups/before-migration-x.db`]) writeFileSync(file, '12345');
  expect((await read('status')).folder).toMatchObject({ backupBytes: 10, isBackupLate: false });
  const made = new Date('2020-01-01T00:30:00Z');
  utimesSync(daily, made, made);
  const { folder } = await read('status');
  expect(folder).toMatchObject({ lastBackupAt: made.toISOString(), isBackupLate: true });
  expect(folder.freeBytes).toBeGreaterThan(0);
});

onBothDatabases((dialect) => {
  test('players are found by any part of a name, a page at a time, with their runs and results', async () => {
    const { world, ann, bob, act, read } = await createHosted(dialect);
    for (let index = 10; index < 60; index++) await world.register(`p_${index}`);
    await ann.sync(mutation('profile.update', { displayName: 'Zoë 100%' }));
    await (await world.register('Gone')).call('DELETE', '/me', { password: PASSWORD });
    const { id, runId, stake } = await ann.challenge('Bob');
    await bob.attempt(id, TICKS.low);
    await act('disable', { username: 'Ann' });

    const names = async (query: string) =>
      (await read(`players?${query}`)).players.map(({ username }) => username);
    const first = await read('players');
    expect([first.players.length, first.more]).toEqual([50, true]);
    expect(await names(`after=${first.players.at(-1).username}`)).toEqual(['p_57', 'p_58', 'p_59']);
    expect(await names('q=+OS+')).toEqual(['Host']);
    expect(await names('q=ZOE')).toEqual(['Ann']);
    expect(await names('q=_59')).toEqual(['p_59']);
    for (const q of ['%25', 'b_b', '%5C', 'gone', 'x%00']) expect(await names(`q=${q}`)).toEqual([]);

    expect(await read('players/ann')).toMatchObject({
      status: 'disabled',
      runs: [{ id: runId, score: stake }],
      results: [{ kind: 'challenge', id, opponent: 'Bob', outcome: 'won', change: stake }],
    });
    expect((await read('players/Gone')).error.code).toBe('not_found');
    const status = await read('status');
    expect(status).toMatchObject({ version, database: dialect });
    expect(status.databaseBytes).toBeGreaterThan(0);
  });

  test('actions at the same moment are each logged once, with who did them, a page at a time', async () => {
    const { attempt, read } = await createHosted(dialect);
    await Promise.all(Array.from({ length: 50 }, () => attempt('make-code', { uses: 1, days: 1 })));
    await attempt('rename', { username: 'Ann', newName: 'Nan' });
    await attempt('rename', { username: 'Nobody', newName: 'Somebody' });
    const { entries, more } = await read('log');
    expect(entries[0]).toMatchObject({
      number: 52,
      admin: 'Host',
      action: 'rename',
      player: 'Nan',
      detail: 'Ann to Nan',
    });
    expect([entries.length, more]).toEqual([50, true]);
    expect(await read(`log?before=${entries.at(-1).number}`)).toMatchObject({
      entries: [{ action: 'make-code' }, { admin: null, action: 'make-admin', player: 'Host' }],
      more: false,
    });
  });

  test('an invitation code is listed until it is revoked or runs out, and never logged', async () => {
    const { world, act, attempt, read } = await createHosted(dialect);
    const { code } = await act('make-code', { uses: 3, days: 2 });
    const { code: revoked } = await act('make-code', { uses: 1, days: 9 });
    await act('revoke-code', { code: ` ${revoked.toLowerCase()} ` });
    expectError(await attempt('revoke-code', { code: revoked }), 404, 'not_found');
    expect((await read('codes')).codes).toEqual([
      { code, uses: 3, usesLeft: 3, expiresAt: '2030-01-03T12:00:00.000Z' },
    ]);
    expect(JSON.stringify(await read('log'))).not.toMatch(new RegExp(`${code}|${revoked}`));
    world.wait(2 * 86_400_000);
    expect((await read('codes')).codes).toEqual([]);
    for (const limits of [
      { uses: 0, days: 1 },
      { uses: 1, days: 366 },
      { uses: 1.5, days: 1 },
    ]) {
      expectError(await attempt('make-code', limits), 400, 'invalid_request');
    }
  });
});
