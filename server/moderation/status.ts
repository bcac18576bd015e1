import { statfsSync, statSync } from 'node:fs';
import { sql } from 'kysely';
import { version } from '../../package.json';
import type { ServerStatus } from '../../shared/protocol/admin.ts';
import { lastDailyBackup } from '../backups/daily.ts';
import { listBackups } from '../backups/shelf.ts';
import { HOUR_MS, isoTime } from '../base/time.ts';
import type { Services } from '../core/services.ts';

/** A backup is made in the first hour of each day. */
const LATE_AFTER_MS = 26 * HOUR_MS;

const SIZE = {
  sqlite: sql<{
    bytes: number;
  }>`select page_count * page_size as bytes from pragma_page_count, pragma_page_size`,
  postgres: sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`,
};

export async function readStatus({ database: { db, dialect }, options }: Services): Promise<ServerStatus> {
  const { rows } = await SIZE[dialect].execute(db);
  const folder = options.dataFolder ? describeFolder(options.dataFolder) : null;
  return { version, database: dialect, databaseBytes: rows[0].bytes, folder };
}

function describeFolder(dataFolder: string): ServerStatus['folder'] {
  const { bavail, bsize } = statfsSync(dataFolder);
  const latest = lastDailyBackup(dataFolder);
  const madeAt = latest ? statSync(latest).mtimeMs : undefined;
  return {
    backupBytes: listBackups(dataFolder, /\.db/).reduce((sum, file) => sum + statSync(file).size, 0),
    freeBytes: bavail * bsize,
    lastBackupAt: madeAt === undefined ? null : isoTime(madeAt),
    // A file's time is the machine's, whatever the server's clock has been shifted by.
    isBackupLate: madeAt === undefined || Date.now() - madeAt > LATE_AFTER_MS,
  };
}
