import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { failingAs } from '../base/failures.ts';

export const databaseFile = (dataFolder: string): string => join(dataFolder, 'chompduel.db');
export const lockFile = (dataFolder: string): string => join(dataFolder, 'serve.lock');
export const backupsFolder = (dataFolder: string): string => join(dataFolder, 'backups');

/** Where the database is kept as it was just before a migration or a restore. These are never pruned. */
export function safetyCopyFile(dataFolder: string, event: 'migration' | 'restore'): string {
  return join(
    backupsFolder(dataFolder),
    `before-${event}-${new Date().toISOString().replaceAll(':', '')}.db`,
  );
}

export function prepareDataFolder(dataFolder: string): Promise<void> {
  return failingAs(`Cannot write to the data folder ${dataFolder}`, () => {
    mkdirSync(backupsFolder(dataFolder), { recursive: true });
    accessSync(dataFolder, constants.W_OK);
  });
}
