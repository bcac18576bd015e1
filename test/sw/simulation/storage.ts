// Three databases of one kind: an empty one, the one in use, and its backup.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Dialect } from '../../../server/database/database.ts';
import { createTestApp } from '../../support/app.ts';
import { createPostgresDatabase, queryPostgres } from '../../support/postgres.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';

type Name = 'empty' | 'live' | 'backup';

interface Storage {
  locationOf(name: Name): string;
  /** Neither may be open. */
  copy(from: Name, to: Name): Promise<void>;
}

function inFiles(): Storage {
  const folder = temporaryFolder();
  const locationOf = (name: Name) => join(folder, `${name}.db`);
  return { locationOf, copy: async (from, to) => copyFileSync(locationOf(from), locationOf(to)) };
}

async function inPostgres(): Promise<Storage> {
  const url = await createPostgresDatabase();
  const stem = new URL(url).pathname.slice(1);
  await queryPostgres(url, `create database ${stem}_empty`);
  return {
    locationOf: (name) => url.replace(stem, `${stem}_${name}`),
    async copy(from, to) {
      await queryPostgres(url, `drop database if exists ${stem}_${to}`);
      await queryPostgres(url, `create database ${stem}_${to} template ${stem}_${from}`);
    },
  };
}

const made = new Map<Dialect, Storage>();

export async function storageOf(dialect: Dialect) {
  if (!made.has(dialect)) {
    const storage = dialect === 'sqlite' ? inFiles() : await inPostgres();
    await (await createTestApp({ location: storage.locationOf('empty') })).close();
    made.set(dialect, storage);
  }
  return made.get(dialect)!;
}
