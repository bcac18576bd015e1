import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { queryPostgres } from './postgres.ts';
import { needProgram } from './programs.ts';
import { waitFor } from './wait-for.ts';

/** Puts PgBouncer in transaction mode before a database, until the test ends, and returns the URL through it. */
export async function startPgBouncer(databaseUrl: string) {
  const { pathname, searchParams } = new URL(databaseUrl);
  const postgresFolder = searchParams.get('host')!;
  const folder = mkdtempSync(join(postgresFolder, 'pgbouncer-'));
  chmodSync(folder, 0o777);
  const settings = join(folder, 'pgbouncer.ini');
  writeFileSync(
    settings,
    `[databases]
* = host=${postgresFolder} user=postgres
[pgbouncer]
unix_socket_dir = ${folder}
listen_port = 5432
auth_type = any
pool_mode = transaction
default_pool_size = 3
`,
  );
  const asNobody = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  const child = spawn(needProgram('pgbouncer'), [...asNobody, settings], { stdio: 'ignore' });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await closed;
  });

  const url = `postgres://postgres@localhost${pathname}?host=${folder}`;
  await waitFor('PgBouncer to start', () => queryPostgres(url, 'select').catch(() => false));
  return url;
}
