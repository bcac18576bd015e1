// The real server on a SQLite file, and what can befall it.
import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { fireDeadlines, renewDeadlines } from '../../../server/challenges/deadlines.ts';
import { createTestApp, type TestApp } from '../../support/app.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import type { Dice } from './dice.ts';

const folder = temporaryFolder();
const [EMPTY, LIVE, BACKUP] = ['empty.db', 'live.db', 'backup.db'].map((name) => join(folder, name));

export type Host = Awaited<ReturnType<typeof startHost>>;

export async function startHost(dice: Dice, now: () => number) {
  if (!existsSync(EMPTY)) await (await createTestApp({ location: EMPTY })).close();
  copyFileSync(EMPTY, LIVE);
  rmSync(BACKUP, { force: true });
  const options = { pageSize: 2 + dice.below(12), rateLimit: false };

  let app: TestApp;
  let nextWriteFails: 'before its commit' | 'after its commit' | undefined;

  async function start() {
    app = await createTestApp({ location: LIVE, now, randomHex: dice.hex, options });
    const { database } = app.services;
    // Only the process is ever lost here, never the system's cache, so waiting for the disk proves nothing.
    await sql`pragma synchronous = off`.execute(database.db);
    const { transaction } = database;
    database.transaction = async (work) => {
      const failure = nextWriteFails;
      nextWriteFails = undefined;
      const result = await transaction(async (trx) => {
        const done = await work(trx);
        if (failure === 'before its commit') throw new Error('The disk is full.');
        return done;
      });
      if (failure) throw new Error('The disk stopped answering.');
      return result;
    };
  }

  async function restart(meanwhile = () => {}) {
    await app.close();
    meanwhile();
    await start();
  }

  await start();
  return {
    fetch: (path: string, init: RequestInit) => app.fetch(path, init),
    db: () => app.services.database.db,
    stop: () => app.close(),
    restart,
    failNextWrite: (when: typeof nextWriteFails) => (nextWriteFails = when),
    fireDeadlines: () => fireDeadlines(app.services),
    hasBackup: () => existsSync(BACKUP),
    backUp: () => restart(() => copyFileSync(LIVE, BACKUP)),
    rollBack: () => restart(() => copyFileSync(BACKUP, LIVE)),
    /** What the `restore` command does to a backup besides putting it in place. */
    renewDeadlines: () => renewDeadlines(app.services),
  };
}
