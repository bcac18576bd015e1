// The commands, as a host runs them on what the first release left.
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { runServerCommand } from '../../support/server.ts';
import { serveForTest } from '../../support/serving.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import device from '../database/first-release-device.json';

const DUMP = readFileSync(join(import.meta.dirname, '../database/first-release.sql'), 'utf8');

function firstReleaseData(changes = '') {
  const data = temporaryFolder();
  const file = join(data, 'chompduel.db');
  new Sqlite(file).exec(DUMP + changes).close();
  return { data, file };
}

async function expectBobIn(data: string) {
  const server = await serveForTest({ data });
  const reply = await fetch(`${server.url}/api/v1/sync`, {
    method: 'POST',
    headers: { cookie: device.cookie, 'content-type': 'application/json' },
    body: JSON.stringify({ userId: device.user.id }),
  });
  expect(await reply.json()).toMatchObject({ changes: { profile: device.changes.profile } });
  return server;
}

test('serve keeps a copy that the first release can open, migrates, and serves', async () => {
  const { data } = firstReleaseData();
  expect((await expectBobIn(data)).output()).not.toContain('DAMAGED');
  const copy = readdirSync(join(data, 'backups')).find((name) => name.startsWith('before-migration'))!;
  const versions = new Sqlite(join(data, 'backups', copy)).prepare('select version from migrations');
  expect(versions.pluck().all()).toEqual([1]);
  expect(await runServerCommand(['check', '--data', data])).toMatchObject({ code: 0 });
});

test('serve says so if the ledger was already damaged', async () => {
  const { data } = firstReleaseData("update players set points = 1 where username = 'Ann';");
  expect((await expectBobIn(data)).output()).toContain('THE DATABASE IS DAMAGED. All points sum to');
});

test("the first release's backup is recommended when the database is lost, and restores", async () => {
  const data = temporaryFolder();
  const backup = join(data, 'backups', 'daily-2030-01-01.db');
  mkdirSync(join(data, 'backups'));
  copyFileSync(firstReleaseData().file, backup);
  const { stderr } = await runServerCommand(['check', '--data', data]);
  expect(stderr).toContain(`The newest sound backup is ${backup}.`);
  expect(await runServerCommand(['restore', backup, '--data', data])).toMatchObject({ code: 0 });
  await expectBobIn(data);
});
