// Putting files on the disk so that a power cut leaves each either whole or absent.
import { copyFile, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';

/** What a file is called until it is whole. */
export const partialOf = (file: string): string => `${file}.partial`;

export async function moveDurably(source: string, target: string): Promise<void> {
  // Windows syncs only what is open for writing, and so never a folder.
  await syncToDisk(source, 'r+');
  await rename(source, target);
  if (process.platform !== 'win32') await syncToDisk(dirname(target), 'r');
}

export async function copyDurably(source: string, target: string): Promise<void> {
  await copyFile(source, partialOf(target));
  await moveDurably(partialOf(target), target);
}

/** Removes a database, and only then the files that SQLite keeps beside it, without which it would be wrong. */
export async function removeDatabase(file: string): Promise<void> {
  for (const suffix of ['', '-wal', '-shm', '-journal']) await rm(file + suffix, { force: true });
}

/** On macOS, Node asks for F_FULLFSYNC by itself. */
async function syncToDisk(path: string, access: 'r' | 'r+'): Promise<void> {
  const handle = await open(path, access);
  await handle.sync().finally(() => handle.close());
}
