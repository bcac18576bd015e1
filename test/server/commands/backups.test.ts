import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { beforeAll, describe, expect, test } from 'vitest';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { findFault } from '../../../server/backups/audit.ts';
import { needProgram } from '../../support/programs.ts';
import { registerAt, type RemotePlayer } from '../../support/remote-player.ts';
import { playRun } from '../../support/runs.ts';
import { runServerCommand, startServer } from '../../support/server.ts';
import { serveForTest } from '../../support/serving.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { waitFor } from '../../support/wait-for.ts';

const run = (data: string, ...args: string[]) => runServerCommand([...args, '--data', data]);
const backupsIn = (data: string, prefix: string) =>
  readdirSync(join(data, 'backups')).filter((name) => name.startsWith(prefix) && name.endsWith('.db'));

/** From 20 days ago: Bob has lost a challenge and a duel to Ann, and has one more of each open. */
let good: Buffer;
let ann: RemotePlayer;
let bob: RemotePlayer;
let openDuel: string;

beforeAll(async () => {
  const server = await startServer({ args: ['--clock-offset', String((-20 * DAY_MS) / 1000)] });
  ann = await registerAt(server.url, 'Ann');
  bob = await registerAt(server.url, 'Bob');
  await bob.lose(await ann.challenge(bob));
  await ann.challenge(bob);
  await bob.loseDuel(await ann.duel(bob));
  openDuel = await ann.duel(bob);
  await server.stop();
  good = readFileSync(join(server.data, 'chompduel.db'));
});

/** A data folder whose database has these bytes, and then these statements run on it. */
function installation(bytes: Buffer | string = good, statements = '') {
  const data = temporaryFolder();
  const file = join(data, 'chompduel.db');
  writeFileSync(file, bytes);
  if (statements) new Sqlite(file).exec(statements).close();
  return { data, file };
}

/** Puts backups in a data folder, from the newest on, as if written at this time and just before. */
function shelve(data: string, backups: [name: string, bytes: Buffer][], seconds = 1000) {
  mkdirSync(join(data, 'backups'));
  for (const [age, [name, bytes]] of backups.entries()) {
    writeFileSync(join(data, 'backups', name), bytes);
    utimesSync(join(data, 'backups', name), seconds - age, seconds - age);
  }
}

/** The bytes of a database, with the last page of this kind in `runs` zeroed. */
function withBlankPage(kind = 'leaf', statements = '') {
  const { file } = installation(good, statements);
  const sqlite = new Sqlite(file);
  const [end, size] = sqlite
    .prepare("select max(pageno) * pgsize, pgsize from dbstat where name = 'runs' and pagetype = ?")
    .raw()
    .get(kind) as number[];
  sqlite.close();
  return readFileSync(file).fill(0, end - size, end);
}

const WEEK = [7, 6, 5, 4, 3, 2, 1].map((day) => `daily-2999-01-0${day}.db`);
const NEWER = 'insert into migrations values (999)';

describe('backup', () => {
  test('is whole while the server writes, and never replaces a file', async () => {
    const padding = 'create table padding as select zeroblob(20e6)';
    const { data } = installation(good, padding);
    const player = ann.at((await serveForTest({ data, args: ['--no-rate-limit'] })).url);
    const copy = join(temporaryFolder(), 'chompduel.db');

    let isDone = false;
    const backup = run(data, 'backup', copy).finally(() => (isDone = true));
    while (!isDone) await player.sync([{ type: 'run.record', run: playRun({ maxTicks: 1 }) }]);

    expect((await backup).code).toBe(0);
    expect(readdirSync(join(copy, '..'))).toEqual(['chompduel.db']);
    expect((await run(join(copy, '..'), 'check')).stdout).toMatch(/^OK/);
    expect(await run(data, 'backup', copy)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('already exists'),
    });
  });

  test('is made each day, and the last seven are kept whatever a wrong clock dated them', async () => {
    const { data } = installation();
    const others = ['mine.db', 'daily-2001-01-01.db.partial', 'before-restore-1.db.partial'];
    const inTenYears = Date.now() / 1000 + 3e8;
    shelve(
      data,
      [...WEEK.toReversed(), ...others].map((name) => [name, good]),
      inTenYears,
    );
    const server = await serveForTest({ data });
    const today = await waitFor('the backup', () => /daily-[\d-]+\.db/.exec(server.output())?.[0]);
    await server.stop();
    const timeOf = (name: string) => statSync(join(data, 'backups', name)).mtimeMs;
    const newestFirst = readdirSync(join(data, 'backups')).sort((a, b) => timeOf(b) - timeOf(a));
    expect(newestFirst).toEqual([today, ...WEEK.toReversed().slice(0, 6), 'mine.db']);
  });

  test('of a damaged database never counts, pushes none out, and is not kept quiet', async () => {
    const { data } = installation(withBlankPage());
    shelve(
      data,
      WEEK.map((name) => [name, good]),
    );
    const server = await serveForTest({ data });
    await expect.poll(server.output).toMatch(/"level":"error".*THE DATABASE IS DAMAGED.*daily-2999-01-07/);
    expect(await (await fetch(`${server.url}/healthz`)).json()).toEqual({
      status: 'ok',
      warning: 'backup_failing',
    });
    expect(await run(data, 'backup', join(data, 'backups', 'mine.db'))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/damaged.*daily-2999-01-07/s),
    });
    expect(readdirSync(join(data, 'backups'))).toEqual(WEEK.toReversed());
  });

  test('is faulted for a blank page at the end of a long run, which SQLite itself passes', async () => {
    const { file } = installation(withBlankPage('overflow', 'update runs set inputs = hex(zeroblob(3000))'));
    expect(new Sqlite(file).pragma('integrity_check', { simple: true })).toBe('ok');
    expect(await findFault(file)).toContain('partly blank');
  });

  test('is left to the first of two servers on a folder, and the second says what will not work', async () => {
    const first = await serveForTest();
    const second = await serveForTest({ data: first.data });
    await expect.poll(second.output).toContain('pokes will not cross');
    await expect.poll(first.output).toContain('backup made');
    expect(first.output()).not.toContain('pokes will not cross');
  });

  test('is made before a migration, and not otherwise', async () => {
    const { data } = installation('', 'create table earlier (note); insert into earlier values (42)');
    await run(data, 'add-player', 'Ann');
    await run(data, 'add-player', 'Bob');
    const copies = backupsIn(data, 'before-migration');
    expect(copies).toHaveLength(1);
    const tables = new Sqlite(join(data, 'backups', copies[0])).prepare('select name from sqlite_schema');
    expect(tables.pluck().all()).toEqual(['earlier']);
  });
});

describe('restore', () => {
  test('waits for the server to stop, resets devices, renews deadlines and keeps what it replaces', async () => {
    const { data } = installation();
    const server = await serveForTest({ data });
    const player = ann.at(server.url);
    const later = playRun();
    const { cursor } = await player.sync([{ type: 'run.record', run: later }]);
    const backup = installation().file;
    new Sqlite(backup).exec('update recovery_codes set is_kept = 1').close();
    expect(await run(data, 'restore', backup)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Stop it'),
    });

    await server.kill();
    expect((await run(data, 'restore', backup)).code).toBe(0);
    await server.restart();

    const { reset, changes } = await player.sync([], cursor);
    expect([reset, changes.runs.length]).toEqual([true, 4]);
    const open = changes.challenges.find(({ state }) => state === 'open')!;
    expect(Date.parse(open.deadline) - Date.now()).toBeGreaterThan(29 * DAY_MS);
    expect(await (await player.call('GET', '/auth/recovery-code')).json()).toEqual({
      createdAt: expect.any(String),
      kept: false,
    });
    const duel = changes.duels.find(({ id }) => id === openDuel)!;
    expect([duel.state, changes.profile.ratedDuels]).toEqual(['open', 1]);
    expect(Date.parse(duel.deadline) - Date.now()).toBeGreaterThan(6.9 * DAY_MS);
    await bob.at(server.url).loseDuel(openDuel);
    expect((await player.state()).profile.ratedDuels).toBe(2);
    const kept = new Sqlite(join(data, 'backups', backupsIn(data, 'before-restore')[0]));
    expect(kept.prepare('select id from runs').pluck().all()).toContain(later.id);
  });

  test('gives a file its name only once it is synced, through a handle that Windows would accept', async () => {
    const { data } = installation();
    const trace = join(temporaryFolder(), 'trace');
    const wrapper = [needProgram('strace'), '-f', '-y', '-e', 'trace=openat,fsync,/^rename', '-o', trace];
    await runServerCommand(['restore', installation().file, '--data', data], { wrapper });

    const calls = readFileSync(trace, 'utf8')
      .split('\n')
      .filter((line) => /^\d+ +\w+\(.*before-restore/.test(line));
    expect(calls).toEqual([
      expect.stringMatching(/openat\(.*\.db\.partial", O_WRONLY/),
      expect.stringMatching(/openat\(.*\.db\.partial", O_RDWR/),
      expect.stringMatching(/fsync\(.*\.db\.partial>/),
      expect.stringMatching(/rename.*\.db\.partial", .*\.db"/),
    ]);
  });

  test.each([
    ['emptied', (file: string) => writeFileSync(file, '')],
    ['missing', (file: string) => rmSync(file)],
    ['unreadable', (file: string) => writeFileSync(file, 'Dear diary,')],
  ])('is what a database that is %s asks for, naming the newest sound backup', async (_name, spoil) => {
    const { data, file } = installation();
    shelve(data, [
      [WEEK[0], withBlankPage()],
      [WEEK[1], good],
      [WEEK[2], good],
    ]);
    spoil(file);
    const { code, stderr } = await run(data, 'serve', '--port', '0');
    expect([code, stderr]).toEqual([1, expect.stringContaining(join(data, 'backups', WEEK[1]))]);
  });

  test('replaces a database that is beyond reading', async () => {
    const { data } = installation('garbage');
    expect((await run(data, 'check')).stderr).toContain('The database is damaged');
    expect((await run(data, 'restore', installation().file)).code).toBe(0);
    expect(readFileSync(join(data, 'backups', backupsIn(data, 'before-restore')[0]), 'utf8')).toBe('garbage');
  });

  test.each([
    ['text', () => installation('Dear diary,'), 'not a Chomp Duel database'],
    ['an empty file', () => installation(''), 'not a Chomp Duel database'],
    ['half a backup', () => installation(good.subarray(0, good.length / 2)), 'damaged'],
    ['a broken ledger', () => installation(good, 'delete from ledger'), 'damaged'],
    ['a newer release', () => installation(good, NEWER), 'newer release'],
  ])('refuses %s, and changes nothing', async (_name, makeBad, reason) => {
    const { data, file } = installation();
    const { code, stderr } = await run(data, 'restore', makeBad().file);
    expect([code, stderr]).toEqual([1, expect.stringContaining(reason)]);
    expect(readFileSync(file).equals(good)).toBe(true);
    expect(existsSync(`${file}.restoring`)).toBe(false);
  });
});

describe('check', () => {
  test('passes a sound database, with progress', async () => {
    const { code, stdout, stderr } = await run(installation().data, 'check');
    expect([code, stdout]).toEqual([0, expect.stringContaining('6 runs replayed')]);
    expect(stderr).toContain('Replaying runs: 6 of 6');
  });

  test("fails another program's database, and leaves it as it was", async () => {
    const { data, file } = installation('', 'create table recipes (name)');
    const before = readFileSync(file);
    const { code, stderr } = await run(data, 'check');
    expect([code, stderr]).toEqual([1, expect.stringContaining('not a Chomp Duel database')]);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test.each([
    ['update runs set score = score + 10', /^Run \w{32}: /],
    ["update players set points = 0 where username = 'Bob'", /points sum to \d+, not to zero/],
    ['update players set points = -points', /Ann has -\d+ points, but the ledger gives \d+/],
    ['delete from ledger; update players set points = 0', /Challenge \w{32} and the ledger disagree/],
    ['update players set rating = 1500', /rating of Ann is not what the rating entries give, which is 1662/],
    [
      "pragma foreign_keys = off; delete from players where username = 'Bob'",
      /refers to a missing row of players/,
    ],
  ])('notices: %s', async (statements, finding) => {
    const { code, stdout } = await run(installation(good, statements).data, 'check');
    expect([code, stdout]).toEqual([1, expect.stringMatching(finding)]);
  });
});

test('a database from a newer release is refused, and left as it was', async () => {
  const { data, file } = installation(good, NEWER);
  const before = readFileSync(file);
  const { code, stderr } = await run(data, 'serve', '--port', '0');
  expect([code, stderr]).toEqual([1, expect.stringContaining('newer release')]);
  expect(readFileSync(file).equals(before)).toBe(true);
});
