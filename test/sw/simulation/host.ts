// The real server on a real database, and what can befall it.
import { sql } from 'kysely';
import { fireDeadlines, renewDeadlines } from '../../../server/upkeep/deadlines.ts';
import type { Dialect } from '../../../server/database/database.ts';
import { tendLeagues } from '../../../server/leagues/timer.ts';
import { createTestApp, type TestApp } from '../../support/app.ts';
import type { Dice } from './dice.ts';
import { storageOf } from './storage.ts';

export type Host = Awaited<ReturnType<typeof startHost>>;

export async function startHost(dice: Dice, now: () => number, dialect: Dialect) {
  const { locationOf, copy } = await storageOf(dialect);
  await copy('empty', 'live');
  let hasBackup = false;
  const options = { pageSize: 2 + dice.below(12), rateLimit: false };

  let app: TestApp;
  let nextWriteFails: 'before its commit' | 'after its commit' | undefined;

  async function start() {
    app = await createTestApp({ location: locationOf('live'), now, randomHex: dice.hex, options });
    const { database } = app.services;
    // Only the process is ever lost here, never the system's cache, so waiting for the disk proves nothing.
    if (dialect === 'sqlite') await sql`pragma synchronous = off`.execute(database.db);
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

  async function restart(meanwhile = async () => {}) {
    await app.close();
    await meanwhile();
    await start();
  }

  await start();
  return {
    fetch: (path: string, init: RequestInit) => app.fetch(path, init),
    db: () => app.services.database.db,
    stop: () => app.close(),
    restart,
    failNextWrite: (when: typeof nextWriteFails) => (nextWriteFails = when),
    fireDeadlines: () => fireDeadlines(app.services).then(() => tendLeagues(app.services)),
    hasBackup: () => hasBackup,
    backUp: () => restart(() => copy('live', 'backup').then(() => void (hasBackup = true))),
    /** A server that starts makes the rounds that it lacks. */
    rollBack: () => restart(() => copy('backup', 'live')).then(() => tendLeagues(app.services)),
    /** What the `restore` command does to a backup besides putting it in place. */
    renewDeadlines: () => renewDeadlines(app.services),
  };
}
