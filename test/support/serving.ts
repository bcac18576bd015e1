import { onTestFinished } from 'vitest';
import type { Dialect } from '../../server/database/database.ts';
import { createPostgresDatabase } from './postgres.ts';
import { startServer } from './server.ts';
import { temporaryFolder } from './temporary-folder.ts';

/** A server that stops when the current test ends. */
export async function serveForTest(options?: Parameters<typeof startServer>[0]) {
  const server = await startServer(options);
  onTestFinished(async () => {
    await server.stop();
  });
  return server;
}

/** The flags that point any command at a new, empty database. */
export async function newStorage(dialect: Dialect): Promise<string[]> {
  return dialect === 'sqlite'
    ? ['--data', temporaryFolder()]
    : ['--database-url', await createPostgresDatabase()];
}
