// The backups in a data folder. Their order is that of their files' times, since a name may be dated by a wrong clock.
import { existsSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { findFault } from './audit.ts';
import { backupsFolder } from './data-folder.ts';

/** What `restore` replaced is no backup: it is what the host wanted rid of. */
const BACKUP_NAME = /^(?!before-restore).*\.db$/;
/** The coarsest step in which any file system keeps time. */
const TIME_STEP_MS = 2000;

/** Newest first. */
export function listBackups(dataFolder: string, name = BACKUP_NAME): string[] {
  const folder = backupsFolder(dataFolder);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((each) => name.test(each))
    .map((each) => join(folder, each))
    .sort((a, b) => timeOf(b) - timeOf(a));
}

/** Puts a backup that was just made ahead of any that a wrong clock made look newer, and keeps their order. */
export function markAsNewest(dataFolder: string, file: string): void {
  let previous = timeOf(file);
  for (const older of listBackups(dataFolder).filter((each) => each !== file)) {
    if (timeOf(older) >= previous) {
      const time = new Date(previous - TIME_STEP_MS);
      utimesSync(older, time, time);
    }
    previous = timeOf(older);
  }
}

/** For a host whose database is lost. It reads each backup whole, until it finds a sound one. */
export async function adviseRestoring(dataFolder: string): Promise<string> {
  for (const file of listBackups(dataFolder)) {
    if (!(await findFault(file))) {
      return `The newest sound backup is ${file}. Bring it back with \`chompduel-server restore\`.`;
    }
  }
  return `There is no sound backup in ${backupsFolder(dataFolder)}. Bring one from elsewhere with \`chompduel-server restore\`.`;
}

const timeOf = (file: string): number => statSync(file).mtimeMs;
