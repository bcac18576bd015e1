// A PostgreSQL cluster in a temporary folder, reached through a socket in that folder. It starts
// when a database is first asked for, so that tests which need none never wait for it.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { findProgram, installPackages } from './programs.ts';
import { waitFor } from './wait-for.ts';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** The URL of a new database: empty, or a copy of another. It lasts until the test run ends. */
export async function createPostgresDatabase(original?: string): Promise<string> {
  setup();
  const folder = process.env.TEST_POSTGRES_FOLDER!;
  // Of the test files that get here at once, the one that makes this folder starts the cluster.
  if (mkdirSync(join(folder, 'claimed'), { recursive: true })) startCluster(folder);

  const urlOf = (name: string) => `postgres://postgres@localhost/${name}?host=${folder}`;
  await waitFor('PostgreSQL to start', () => queryPostgres(urlOf('postgres'), 'select').catch(() => false));
  const name = `test_${randomBytes(8).toString('hex')}`;
  const template = original ? new URL(original).pathname.slice(1) : 'template1';
  await queryPostgres(urlOf('postgres'), `create database ${name} template ${template}`);
  return urlOf(name);
}

export const socketOfPostgres = () => join(process.env.TEST_POSTGRES_FOLDER!, '.s.PGSQL.5432');

/** Runs one statement on a connection of its own, and returns its rows. */
export async function queryPostgres(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

/** Vitest's global setup: picks the folder that this process and its children share, and clears up after them. */
export function setup() {
  if (process.env.TEST_POSTGRES_FOLDER) return;
  const folder = mkdtempSync(join(tmpdir(), 'chompduel-postgres-'));
  chmodSync(folder, 0o777);
  process.env.TEST_POSTGRES_FOLDER = folder;
  process.once('exit', () => {
    if (existsSync(join(folder, 'data/postmaster.pid'))) run(folder, 'pg_ctl', 'stop', '--mode=immediate');
    rmSync(folder, { recursive: true });
  });
}

function startCluster(folder: string) {
  // Tests can skip the disk, and the upkeep of their hundreds of databases. Benchmarks must not.
  const care = process.env.VITEST ? 'off' : 'on';
  const options = `-k ${folder} -c listen_addresses= -c max_connections=300 -c fsync=${care} -c autovacuum=${care}`;
  run(folder, 'initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  run(folder, 'pg_ctl', 'start', '--log=log', `--options=${options}`);
}

/** PostgreSQL refuses to run as root. */
function run(folder: string, program: string, ...args: string[]) {
  const asNobody = ['setpriv', '--reuid=nobody', '--regid=nogroup', '--clear-groups'];
  const [command, ...rest] = [
    ...(process.getuid?.() === 0 ? asNobody : []),
    postgresProgram(program),
    ...args,
  ];
  execFileSync(command, [...rest, '--pgdata=data'], { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] });
}

/** Debian keeps the server's programs off PATH, in a folder per version. */
function postgresProgram(name: string): string {
  const find = () => {
    const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
    return findProgram(...versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin', name)), name);
  };
  if (!find()) installPackages('postgresql');
  return find() ?? name;
}
