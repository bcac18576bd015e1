import { existsSync } from 'node:fs';
import { databaseFile } from '../backups/data-folder.ts';
import { snapshot } from '../backups/snapshot.ts';
import { failingAs } from '../base/failures.ts';
import type { StorageFlags } from './flags.ts';
import { requireDatabase } from './storage.ts';

export async function backup(file: string, flags: StorageFlags): Promise<void> {
  if (flags.databaseUrl) throw new Error('This command is for SQLite. Back up PostgreSQL with pg_dump.');
  requireDatabase(flags.data);
  if (existsSync(file)) throw new Error(`${file} already exists. Give the backup a new name.`);

  await failingAs(`Cannot back up to ${file}`, () => snapshot(databaseFile(flags.data), file));
  console.log(`Backed up to ${file}.`);
}
