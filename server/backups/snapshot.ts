import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';

/**
 * Copies a SQLite database as it is at one instant, while others go on writing to it. The copy is one
 * file that needs no other, and it has its name only once it is whole and on the disk.
 */
export async function snapshot(source: string, target: string): Promise<void> {
  const partial = `${target}.partial`;
  const reader = new Sqlite(source, { fileMustExist: true });
  try {
    await removeDatabase(partial);
    // Without a read transaction held open, the copy would start again after every write.
    reader.exec('begin; select count(*) from sqlite_schema');
    await reader.backup(partial);
    new Sqlite(partial).exec('pragma journal_mode = delete').close();
    await moveDurably(partial, target);
  } finally {
    reader.close();
    await removeDatabase(partial);
  }
}

export async function moveDurably(source: string, target: string): Promise<void> {
  await syncToDisk(source);
  await rename(source, target);
  await syncToDisk(dirname(target));
}

/** Removes a database, and the files that SQLite keeps beside it. */
export async function removeDatabase(file: string): Promise<void> {
  for (const suffix of ['', '-wal', '-shm', '-journal']) await rm(file + suffix, { force: true });
}

export async function syncToDisk(path: string): Promise<void> {
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}
