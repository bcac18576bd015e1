import { existsSync, statSync } from 'node:fs';
import { findDamage } from '../backups/audit.ts';
import { databaseFile, prepareDataFolder, safetyCopyFile } from '../backups/data-folder.ts';
import { copyDurably, moveDurably, removeDatabase } from '../backups/files.ts';
import { isInUse } from '../backups/in-use.ts';
import { snapshot } from '../backups/snapshot.ts';
import { renewDeadlines } from '../upkeep/deadlines.ts';
import { migrate, migrationStatus } from '../database/migrate.ts';
import { connectSqlite } from '../database/sqlite.ts';
import { failingAs, isDamage } from '../base/failures.ts';
import { keepTime, startClock } from '../upkeep/lost-time.ts';
import type { StorageFlags } from './flags.ts';
import { plainServices, UNFIT_DATABASE } from './storage.ts';
import { doubtCodes } from '../logins/codes.ts';

/** All the work is done on a copy of the backup, which takes the database's place in the last step. */
export async function restore(file: string, { data, databaseUrl }: StorageFlags): Promise<void> {
  if (databaseUrl) throw new Error('This command is for SQLite. Restore PostgreSQL with pg_restore.');
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file ${file}.`);
  await prepareDataFolder(data);

  const live = databaseFile(data);
  const staged = `${live}.restoring`;
  try {
    await failingAs(`Cannot restore ${file}`, () => stage(file, staged).catch(blameBackup));
    if (isInUse(live)) throw new Error(`A server is using ${live}. Stop it, then restore.`);
    if (existsSync(live)) await setAside(live, safetyCopyFile(data, 'restore'));
    // A write-ahead log that was left behind would be replayed into the wrong database.
    await removeDatabase(live);
    await moveDurably(staged, live);
  } finally {
    await removeDatabase(staged);
  }
  console.log(
    `Restored ${file}. Live challenges have 30 fresh days and live duels 7, and devices will send their newer runs again.`,
  );
}

async function stage(backup: string, staged: string): Promise<void> {
  await removeDatabase(staged);
  await snapshot(backup, staged);
  const database = connectSqlite(staged);
  try {
    const status = await migrationStatus(database);
    if (status === 'new' || status === 'newer') throw new Error(UNFIT_DATABASE[status]);
    await migrate(database);
    const [damage] = await findDamage(database);
    if (damage) throw new Error(`It is damaged. ${damage}`);
    const services = plainServices(database);
    await keepTime(services, await startClock(services, 0));
    await renewDeadlines(services);
    await database.transaction(doubtCodes);
  } finally {
    await database.close();
  }
}

/** The usual advice about a damaged database is to restore a backup, which would not help here. */
function blameBackup(error: unknown): never {
  throw isDamage(error) ? new Error('It is not a Chomp Duel database, or it is damaged.') : error;
}

/** Byte for byte, since the database being replaced may be one that SQLite can no longer read. */
async function setAside(live: string, kept: string): Promise<void> {
  // The log goes first, as the database is not whole without it.
  for (const suffix of ['-wal', '']) {
    if (existsSync(live + suffix)) await copyDurably(live + suffix, kept + suffix);
  }
  console.log(`The database being replaced is kept as ${kept}.`);
}
