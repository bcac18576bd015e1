// How the commands get hold of the database.
import { existsSync, statSync } from 'node:fs';
import type { Logger } from 'pino';
import { databaseFile, prepareDataFolder, safetyCopyFile } from '../backups/data-folder.ts';
import { snapshot } from '../backups/snapshot.ts';
import type { Database } from '../database/database.ts';
import { migrate, migrationStatus } from '../database/migrate.ts';
import { connectPostgres } from '../database/postgres.ts';
import { connectSqlite } from '../database/sqlite.ts';
import { failingAs } from '../failures.ts';
import { createLog } from '../log.ts';
import { randomHex } from '../random.ts';
import { DEFAULT_OPTIONS, type Services } from '../services.ts';
import type { StorageFlags } from './flags.ts';

export const NEWER_DATABASE =
  'It was written by a newer release, and has been left untouched. Upgrade Chomp Duel.';

/** Opens the database at this release's version: made if it is missing, backed up and migrated if it is behind. */
async function openDatabase({ data, databaseUrl }: StorageFlags, log: Logger): Promise<Database> {
  const file = databaseFile(data);
  if (!databaseUrl) await prepareDataFolder(data);
  const needsBackup = !databaseUrl && Boolean(statSync(file, { throwIfNoEntry: false })?.size);

  return failingAs(`Cannot open ${databaseUrl ? 'the PostgreSQL database' : file}`, async () => {
    const database = databaseUrl ? connectPostgres(databaseUrl, log) : connectSqlite(file);
    try {
      const status = await migrationStatus(database);
      if (status === 'newer') throw new Error(NEWER_DATABASE);
      if (status !== 'current' && needsBackup) {
        const copy = safetyCopyFile(data, 'migration');
        await snapshot(file, copy);
        log.info({ file: copy }, 'backup made');
      }
      await migrate(database);
      return database;
    } catch (error) {
      await database.close();
      throw error;
    }
  });
}

/** Services for a command that serves nobody. */
export function commandServices(database: Database, log = createLog('warn')): Services {
  return { database, log, options: DEFAULT_OPTIONS, now: Date.now, randomHex, announce() {} };
}

export async function withServices<Result>(
  flags: StorageFlags,
  work: (services: Services) => Promise<Result>,
  log = createLog('warn'),
): Promise<Result> {
  const database = await openDatabase(flags, log);
  return work(commandServices(database, log)).finally(() => database.close());
}

/** Keeps a mistyped `--data` from being taken for a new installation. */
export function requireDatabase({ data, databaseUrl }: StorageFlags): void {
  if (!databaseUrl && !existsSync(databaseFile(data))) {
    throw new Error(`There is no database in ${data}. Name its folder with --data.`);
  }
}
