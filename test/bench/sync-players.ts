// The players of the `sync` benchmark, and what they send.
import { hash } from 'node:crypto';
import { sql } from 'kysely';
import { hashPassword } from '../../server/accounts/passwords.ts';
import { randomHex } from '../../server/base/random.ts';
import { plainServices } from '../../server/commands/storage.ts';
import { firstRelease } from '../../server/database/migrations/1-first-release.ts';
import { LOGIN_COOKIE } from '../../server/http/cookie.ts';
import { LOGIN_LIFETIME_MS } from '../../server/logins/logins.ts';
import type { Run } from '../../shared/maze-game/run.ts';
import { connect } from '../support/app.ts';
import { randomId } from '../support/runs.ts';
import type { Account } from './load.ts';

export const PLAYERS = 1000;
export const PASSWORD = 'correct horse';

export const nameOf = (index: number) => `player${index}`;
export const recording = (run: Run) => ({ id: randomId(), type: 'run.record', run });
export const sending = (runId: string, to: string) => ({
  id: randomId(),
  type: 'challenge.send',
  challengeId: randomId(),
  runId,
  to,
});

/** In a database of the first release, which any build can serve. */
export async function createAccounts(location: string, count = PLAYERS): Promise<Account[]> {
  const database = connect(location);
  const passwordHash = await hashPassword(plainServices(database), PASSWORD);
  const players = Array.from({ length: count }, () => ({ id: randomId(), token: randomHex(64) }));
  const now = Date.now();
  await database.transaction(async (trx) => {
    const insert = (table: string, ...values: unknown[]) =>
      sql`insert into ${sql.table(table)} values (${sql.join(values)})`.execute(trx);
    const tables = [
      ...firstRelease(database.dialect),
      'create table migrations (version integer primary key)',
    ];
    for (const statement of tables) await sql.raw(statement).execute(trx);
    await insert('migrations', 1);
    for (const [index, { id, token }] of players.entries()) {
      await insert('players', id, nameOf(index), nameOf(index), passwordHash, 'active', 0, 0, 0, now);
      await insert('logins', hash('sha256', token), id, now + LOGIN_LIFETIME_MS);
      await insert('changes', id, 1, randomHex(16), null, null, null, 0);
    }
  });
  await database.close();
  return players.map(({ id, token }) => ({ id, cookie: `${LOGIN_COOKIE}=${token}` }));
}
