import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { DatabaseUnavailable } from '../../../server/database/database.ts';
import { connectPostgres } from '../../../server/database/postgres.ts';
import { createLog } from '../../../server/base/log.ts';
import { openEventStream } from '../../support/event-stream.ts';
import { startPgBouncer } from '../../support/pgbouncer.ts';
import { createPostgresDatabase, queryPostgres } from '../../support/postgres.ts';
import { registerAt } from '../../support/remote-player.ts';
import { playRun } from '../../support/runs.ts';
import { runServerCommand } from '../../support/server.ts';
import { serveForTest } from '../../support/serving.ts';
import { startLink } from '../../support/silent-link.ts';

const serveOn = (url: string, ...args: string[]) => serveForTest({ args: ['--database-url', url, ...args] });
const healthOf = async ({ url }: { url: string }) => (await fetch(`${url}/healthz`)).status;

async function linkTo(url: string) {
  const link = await startLink(url);
  onTestFinished(link.close);
  return link;
}

function open(url: string, patienceMs?: number) {
  const database = connectPostgres(url, createLog('silent'), patienceMs);
  onTestFinished(() => database.close());
  return database;
}

test('a server answers 503 to silence, recovers and hears pokes again by itself, and can be stopped', async () => {
  const url = await createPostgresDatabase();
  const link = await linkTo(url);
  const [server, stopped, other] = await Promise.all([serveOn(link.url), serveOn(link.url), serveOn(url)]);
  const [ann, bob] = [await registerAt(other.url), await registerAt(server.url)];
  const stream = await openEventStream(bob);

  link.pause();
  const mutations = [{ type: 'run.record', run: playRun() }];
  await Promise.all([
    expect(stopped.stop()).resolves.toBe(0),
    expect(healthOf(server)).resolves.toBe(503),
    ...Array.from({ length: 30 }, () => expect(bob.sync(mutations)).rejects.toThrow(/^503 .*"unavailable"/)),
  ]);
  const missed = stream.pokes();
  link.resume();
  await expect.poll(stream.pokes).toBeGreaterThan(missed);
  await expect.poll(() => healthOf(server)).toBe(200);

  const heard = stream.pokes();
  await ann.challenge(bob);
  await expect.poll(stream.pokes).toBeGreaterThan(heard);
  expect((await bob.sync(mutations)).results).toMatchObject([{ status: 'applied' }]);
});

test('one stranded connection gives away the idle ones, and a slow statement gives away none', async () => {
  const link = await linkTo(await createPostgresDatabase());
  const database = open(link.url, 1500);
  const nap = (seconds: number) => sql`select pg_sleep(${seconds})`;
  const crowd = () => Promise.all([1, 2, 3].map(() => nap(0.02).execute(database.db)));
  await crowd();

  await expect(database.transaction((trx) => nap(60).execute(trx))).rejects.toMatchObject({
    cause: { code: '57014' },
  });
  await database.longTransaction((trx) => nap(1.6).execute(trx));
  link.strand();
  await expect(nap(0).execute(database.db)).rejects.toThrow(DatabaseUnavailable);
  await expect.poll(() => nap(0).execute(database.db)).toBeDefined();
  await crowd();
});

test('PostgreSQL frees the locks of a process that vanishes in mid-transaction', async () => {
  const url = await createPostgresDatabase();
  const link = await linkTo(url);
  await expect(
    open(link.url, 1000).transaction(async (trx) => {
      await sql`select pg_advisory_xact_lock(1)`.execute(trx);
      link.strand();
    }),
  ).rejects.toThrow(DatabaseUnavailable);
  expect(await queryPostgres(url, 'select pg_advisory_xact_lock(1)')).toHaveLength(1);
});

test('behind PgBouncer in transaction mode all works, and pokes cross given --listen-url', async () => {
  const url = await createPostgresDatabase();
  const pooled = await startPgBouncer(url);
  const [deaf, hearing] = await Promise.all([serveOn(pooled), serveOn(pooled, '--listen-url', url)]);
  const [ann, bob] = [await registerAt(deaf.url), await registerAt(hearing.url)];
  await expect.poll(deaf.output).toContain('set --listen-url');
  const stream = await openEventStream(bob);

  const challenge = await ann.challenge(bob);
  await expect.poll(stream.pokes).toBeGreaterThan(1);
  await bob.lose(challenge);
  expect((await ann.state()).profile.points).toBe(challenge.stake);
  expect((await runServerCommand(['check', '--database-url', pooled])).stdout).toMatch(/^OK/);
  expect(hearing.output()).not.toMatch(/--listen-url|"level":"error"/);
  expect(await queryPostgres(pooled, 'show statement_timeout')).toEqual([{ statement_timeout: '0' }]);
});
