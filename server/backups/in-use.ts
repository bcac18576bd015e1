import Sqlite from 'better-sqlite3';
import { codeOf } from '../base/failures.ts';
import { lockFile } from './data-folder.ts';

/** Whether another process has this SQLite database open. One too damaged to open counts as unused. */
export function isInUse(file: string): boolean {
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Sqlite(file, { fileMustExist: true, timeout: 0 });
    // In WAL mode every connection holds a shared lock for as long as it is open, even when idle.
    connection.exec('pragma locking_mode = exclusive; begin exclusive; commit');
    return false;
  } catch (error) {
    return codeOf(error) === 'SQLITE_BUSY';
  } finally {
    connection?.close();
  }
}

/**
 * Returns a function that takes a data folder for this process, or says that another has it. The lock
 * is SQLite's, on a file that stays empty, so it works on every system and ends with the process.
 */
export function folderClaim(dataFolder: string): () => boolean {
  const lock = new Sqlite(lockFile(dataFolder), { timeout: 0 });
  return () => {
    try {
      if (!lock.inTransaction) lock.exec('pragma journal_mode = memory; begin exclusive');
      return true;
    } catch (error) {
      if (codeOf(error) === 'SQLITE_BUSY') return false;
      throw error;
    }
  };
}
