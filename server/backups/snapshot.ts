import { closeSync, fsyncSync, openSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { findFault } from './audit.ts';
import { moveDurably, partialOf, removeDatabase } from './files.ts';

/** Synced after each step, since a server's own sync may have to wait for all that the disk has yet to write. */
const PAGES_PER_STEP = 2000;

/**
 * Copies a SQLite database as it is at one instant, while others go on writing to it. The copy is one
 * file that needs no other, and it has its name only once it is whole and on the disk.
 */
export function snapshot(source: string, target: string): Promise<void> {
  return withCopy(source, partialOf(target), (copy) => moveDurably(copy, target));
}

/** A snapshot that gets its name only if it could be restored. Otherwise, returns what is wrong with it. */
export function checkedSnapshot(source: string, target: string): Promise<string | undefined> {
  return withCopy(source, partialOf(target), async (copy) => {
    const fault = await findFault(copy);
    if (!fault) await moveDurably(copy, target);
    return fault;
  });
}

async function withCopy<Result>(
  source: string,
  copy: string,
  use: (copy: string) => Promise<Result>,
): Promise<Result> {
  try {
    await removeDatabase(copy);
    await copyPages(source, copy);
    new Sqlite(copy).exec('pragma journal_mode = delete').close();
    return await use(copy);
  } finally {
    await removeDatabase(copy);
  }
}

async function copyPages(source: string, copy: string): Promise<void> {
  const written = openSync(copy, 'w');
  let reader: Sqlite.Database | undefined;
  try {
    reader = new Sqlite(source, { fileMustExist: true });
    // Without a read transaction held open, the copy would start again after every write.
    reader.exec('begin; select count(*) from sqlite_schema');
    await reader.backup(copy, {
      progress() {
        fsyncSync(written);
        return PAGES_PER_STEP;
      },
    });
  } finally {
    reader?.close();
    closeSync(written);
  }
}
