import Sqlite from 'better-sqlite3';
import { codeOf } from '../base/failures.ts';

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
