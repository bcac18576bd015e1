import { existsSync } from 'node:fs';
import { databaseFile } from '../backups/data-folder.ts';
import { adviseRestoring } from '../backups/shelf.ts';
import { checkedSnapshot } from '../backups/snapshot.ts';
import { failingAs } from '../base/failures.ts';
import type { StorageFlags } from './flags.ts';
import { requireDatabase } from './storage.ts';

export async function backup(file: string, flags: StorageFlags): Promise<void> {
  if (flags.databaseUrl) throw new Error('This command is for SQLite. Back up PostgreSQL with pg_dump.');
  await requireDatabase(flags.data);
  if (existsSync(file)) throw new Error(`${file} already exists. Give the backup a new name.`);

  const fault = await failingAs(`Cannot back up to ${file}`, () =>
    checkedSnapshot(databaseFile(flags.data), file),
  );
  if (fault)
    throw new Error(
      `No backup was made, as the database is damaged. ${fault} ${await adviseRestoring(flags.data)}`,
    );
  console.log(`Backed up to ${file}.`);
}
