import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Services } from '../core/services.ts';
import { isoTime } from '../base/time.ts';
import { backupsFolder, databaseFile } from './data-folder.ts';
import { snapshot } from './snapshot.ts';

const DAYS_KEPT = 7;
const DAILY_NAME = /^daily-[\d-]+\.db$/;
/** What a kill in mid-copy leaves behind. */
const UNFINISHED_NAME = /^daily-[\d-]+\.db\.partial/;

/** Makes today's backup if there is none yet, and only then lets the oldest go. */
export async function keepDailyBackup(services: Services, dataFolder: string): Promise<void> {
  const folder = backupsFolder(dataFolder);
  const today = isoTime(services.now()).slice(0, 10);
  const file = join(folder, `daily-${today}.db`);
  if (existsSync(file)) return;

  mkdirSync(folder, { recursive: true });
  await snapshot(databaseFile(dataFolder), file);
  services.log.info({ file }, 'backup made');

  // By when they were written: a name dated ahead, by a wrong clock, must not outlive real backups.
  const newestFirst = filesLike(DAILY_NAME, folder).sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const old of [...newestFirst.slice(DAYS_KEPT), ...filesLike(UNFINISHED_NAME, folder)]) rmSync(old);
}

function filesLike(pattern: RegExp, folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
}
