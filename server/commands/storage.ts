// How the commands get hold of the database.
import { statSync } from 'node:fs';
import type { Logger } from 'pino';
import { findFault } from '../backups/audit.ts';
import { backupsFolder, databaseFile, prepareDataFolder, safetyCopyFile } from '../backups/data-folder.ts';
import { adviseRestoring, listBackups } from '../backups/shelf.ts';
import { snapshot } from '../backups/snapshot.ts';
import type { Database } from '../database/database.ts';
import { migrate, type MigrationStatus, migrationStatus } from '../database/migrate.ts';
import { connectSqlite } from '../database/sqlite.ts';
import { failingAs, isDamage } from '../base/failures.ts';
import { createLog } from '../base/log.ts';
import { randomHex } from '../base/random.ts';
import { replayInSlices } from '../runs/replay.ts';
import { DEFAULT_OPTIONS, type Services } from '../core/services.ts';
import type { StorageFlags } from './flags.ts';

export const UNFIT_DATABASE = {
  new: 'It is not a Chomp Duel database.',
  behind: 'It is from an older release. Run `chompduel-server serve` once, to migrate it.',
  newer: 'It is from a newer release, and has been left untouched. Upgrade Chomp Duel.',
};

interface Manner {
  log: Logger;
  /** How long PostgreSQL may take over a statement. */
  patienceMs?: number;
}

type Work = (services: Services) => Promise<unknown>;
type Prepare = (database: Database, status: MigrationStatus) => Promise<void>;

/** Works on the database, after making it if it is missing, or backing it up and migrating it if it is behind. */
export async function withMigratedDatabase(
  flags: StorageFlags,
  work: Work,
  manner: Manner = { log: createLog('warn') },
): Promise<void> {
  const { data, databaseUrl } = flags;
  if (!databaseUrl) await prepareDataFolder(data).then(() => refuseIfLost(data));
  const needsBackup = !databaseUrl && hasDatabase(data);

  const prepare: Prepare = async (database, status) => {
    if (status === 'newer') throw new Error(UNFIT_DATABASE.newer);
    if (status !== 'current' && needsBackup) await backUpBeforeMigration(data, status, manner.log);
    await migrate(database);
  };
  await withDatabase(flags, manner, prepare, work);
}

/** The copy is kept even if it is damaged: it is the only way back to the older release. */
async function backUpBeforeMigration(
  dataFolder: string,
  status: MigrationStatus,
  log: Logger,
): Promise<void> {
  const file = safetyCopyFile(dataFolder, 'migration');
  await snapshot(databaseFile(dataFolder), file);
  const fault = status === 'behind' && (await findFault(file));
  if (fault) log.error({ file }, `THE DATABASE IS DAMAGED. ${fault} ${await adviseRestoring(dataFolder)}`);
  else log.info({ file }, 'backup made');
}

/** Works on the database as it is, so that a mistyped address is never taken for a new installation. */
export async function withExistingDatabase(flags: StorageFlags, work: Work): Promise<void> {
  if (!flags.databaseUrl) await requireDatabase(flags.data);
  const prepare: Prepare = async (_database, status) => {
    if (status !== 'current') throw new Error(UNFIT_DATABASE[status]);
  };
  await withDatabase(flags, { log: createLog('warn') }, prepare, work);
}

export async function requireDatabase(dataFolder: string): Promise<void> {
  await refuseIfLost(dataFolder);
  if (!hasDatabase(dataFolder))
    throw new Error(`There is no database in ${dataFolder}. Name its folder with --data.`);
}

/** Services that poke and push nobody. */
export function plainServices(database: Database, log = createLog('warn')): Services {
  return {
    database,
    log,
    options: DEFAULT_OPTIONS,
    now: Date.now,
    randomHex,
    replay: replayInSlices,
    announce() {},
  };
}

/** Served as new, an emptied database would push out every backup of the real one within a week. */
async function refuseIfLost(dataFolder: string): Promise<void> {
  if (hasDatabase(dataFolder) || listBackups(dataFolder).length === 0) return;
  throw new Error(
    `${databaseFile(dataFolder)} is empty or missing, though it has backups. ${await adviseRestoring(dataFolder)} ` +
      `To start afresh instead, move ${backupsFolder(dataFolder)} away.`,
  );
}

function hasDatabase(dataFolder: string): boolean {
  return Boolean(statSync(databaseFile(dataFolder), { throwIfNoEntry: false })?.size);
}

async function withDatabase(
  { data, databaseUrl }: StorageFlags,
  { log, patienceMs }: Manner,
  prepare: Prepare,
  work: Work,
): Promise<void> {
  const file = databaseFile(data);
  const step = `Cannot open ${databaseUrl ? 'the PostgreSQL database' : file}`;
  let database: Database | undefined;
  try {
    const ready = await failingAs(step, async () => {
      // PostgreSQL's driver takes memory, so it loads only where it is used.
      database = databaseUrl
        ? (await import('../database/postgres.ts')).connectPostgres(databaseUrl, log, patienceMs)
        : connectSqlite(file);
      await prepare(database, await migrationStatus(database));
      return database;
    });
    await work(plainServices(ready, log));
  } catch (error) {
    if (!isDamage(error)) throw error;
    throw new Error(`The database is damaged: SQLite cannot read ${file}. ${await adviseRestoring(data)}`);
  } finally {
    await database?.close();
  }
}
