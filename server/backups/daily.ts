import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Tinypool } from 'tinypool';
import { isoTime } from '../base/time.ts';
import type { Services } from '../core/services.ts';
import { backupsFolder, databaseFile } from './data-folder.ts';
import { listBackups, markAsNewest } from './shelf.ts';
import type { Job } from './thread.ts';

const DAYS_KEPT = 7;
const DAILY_NAME = /^daily-[\d-]+\.db$/;
/** What a kill in mid-copy leaves behind. */
const UNFINISHED_NAME = /^(daily|before)-.*\.partial/;
/** The build makes it from thread.ts. */
const THREAD_FILE = 'backup-thread.js';

export const lastDailyBackup = (dataFolder: string): string | undefined =>
  listBackups(dataFolder, DAILY_NAME).at(0);

/** Makes today's backup if there is none yet. Only a copy that passes its check lets the oldest go. */
export async function keepDailyBackup({ now, log }: Services, dataFolder: string): Promise<void> {
  for (const file of listBackups(dataFolder, UNFINISHED_NAME)) await rm(file);
  const file = join(backupsFolder(dataFolder), `daily-${isoTime(now()).slice(0, 10)}.db`);
  const latest = lastDailyBackup(dataFolder);
  if (latest === file) return;

  await mkdir(backupsFolder(dataFolder), { recursive: true });
  const fault = await backUpOnThread({ source: databaseFile(dataFolder), target: file });
  if (fault) {
    const advice = latest
      ? `Stop the server, and restore the last one, ${latest}.`
      : 'There is none to restore.';
    throw new Error(`THE DATABASE IS DAMAGED. ${fault} No backup is made or removed while it is. ${advice}`);
  }
  markAsNewest(dataFolder, file);
  for (const old of listBackups(dataFolder, DAILY_NAME).slice(DAYS_KEPT)) await rm(old);
  log.info({ file }, 'backup made');
}

function backUpOnThread(job: Job): Promise<string | undefined> {
  const filename = new URL(THREAD_FILE, import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: 1, maxThreads: 1 });
  return pool.run(job).finally(() => pool.destroy());
}
