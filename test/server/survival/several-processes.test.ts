import pg from 'pg';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openEventStream } from '../../support/event-stream.ts';
import { createPostgresDatabase, queryPostgres } from '../../support/postgres.ts';
import { callApi, registerAt } from '../../support/remote-player.ts';
import { runServerCommand, startServer, type TestServer } from '../../support/server.ts';
import { waitFor } from '../../support/wait-for.ts';

const databaseUrl = await createPostgresDatabase();
const OTHER_CONNECTIONS = 'pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()';
let servers: TestServer[];

const allListen = () =>
  waitFor('every process to listen', async () => {
    const listeners = await queryPostgres(
      databaseUrl,
      `select from ${OTHER_CONNECTIONS} and query like 'listen %' and state = 'idle'`,
    );
    return listeners.length === servers.length;
  });

beforeAll(async () => {
  // All at once, on an empty database, so that they race to migrate it.
  servers = await Promise.all(
    ['a', 'b', 'c'].map((name) =>
      startServer({ args: ['--database-url', `${databaseUrl}&application_name=${name}`] }),
    ),
  );
  await allListen();
});
afterAll(() => Promise.all(servers.map((server) => server.stop())));

test('they agree on one push key', async () => {
  const keys = await Promise.all(
    servers.map(async ({ url }) => (await callApi(url, 'GET', '/push-key')).text()),
  );
  expect(new Set(keys).size).toBe(1);
});

test('a poke and a sign-out reach a stream in another process', async () => {
  const [ann, bob] = [await registerAt(servers[0].url), await registerAt(servers[1].url)];
  const stream = await openEventStream(bob);
  await ann.challenge(bob);
  await expect.poll(stream.pokes).toBe(2);
  await bob.at(servers[2].url).call('POST', '/auth/logout');
  await expect.poll(() => stream.hasEnded).toBe(true);
});

test('wrong passwords count together', async () => {
  const { username } = await registerAt(servers[0].url);
  const guesses = await Promise.all(
    Array.from({ length: 15 }, (_, guess) =>
      callApi(servers[guess % servers.length].url, 'POST', '/auth/login', {
        username,
        password: 'wrong password',
      }),
    ),
  );
  expect(guesses.map(({ status }) => status).sort((a, b) => a - b)).toEqual([
    ...Array(10).fill(401),
    ...Array(5).fill(429),
  ]);
});

test('each deadline fires once', async () => {
  const [ann, bob] = [await registerAt(servers[0].url), await registerAt(servers[1].url)];
  const challenges = await Promise.all(Array.from({ length: 20 }, () => ann.challenge(bob)));
  await bob.sync(challenges.map(({ id }) => ({ type: 'challenge.accept', challengeId: id })));

  // A lock holds every process at the same overdue challenges, then lets them all go together.
  const gate = new pg.Client(databaseUrl);
  await gate.connect();
  await gate.query('begin; lock table players in exclusive mode');
  await queryPostgres(
    databaseUrl,
    "update challenges set deadline = 0, wake_at = 0 where state = 'accepted'",
  );
  await waitFor('every process to wait', async () => {
    const waiting = await queryPostgres(
      databaseUrl,
      `select distinct application_name from ${OTHER_CONNECTIONS} and wait_event_type = 'Lock'`,
    );
    return waiting.length === servers.length;
  });
  await gate.end();

  const stakes = challenges.reduce((sum, { stake }) => sum + stake, 0);
  await expect.poll(async () => (await ann.state()).profile.points).toBe(stakes);
  const results = (await bob.state()).notifications.filter(({ kind }) => kind === 'settled');
  expect(results).toHaveLength(challenges.length);
  expect((await runServerCommand(['check', '--database-url', databaseUrl])).stdout).toMatch(/^OK/);
  for (const server of servers) expect(server.output()).not.toContain('"level":"error"');
});

test('after losing every connection they poke everyone, and pokes cross again', async () => {
  const [ann, bob] = [await registerAt(servers[0].url), await registerAt(servers[1].url)];
  const stream = await openEventStream(bob);
  await queryPostgres(databaseUrl, `select pg_terminate_backend(pid) from ${OTHER_CONNECTIONS}`);
  await expect.poll(stream.pokes).toBe(2);
  await allListen();
  await ann.challenge(bob);
  await expect.poll(stream.pokes).toBe(3);
});
