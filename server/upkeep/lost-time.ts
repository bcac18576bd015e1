// Gives back the time that downtime or a jump of the clock took: all that has a deadline, and each login,
// keeps what it had left. A clock that is put right is one more jump, which undoes the first.
import { sql } from 'kysely';
import { HOUR_MS, isoTime } from '../base/time.ts';
import { moveDeadlines, republishLive } from './deadlines.ts';
import { type Clock, openClock } from '../clock/clock.ts';
import { type Jump, recordJump } from '../clock/jumps.ts';
import { lostBetween, type Mark, MARK_EVERY_MS, MAX_STEP_MS, storedMark } from '../clock/mark.ts';
import type { Services } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { setting } from '../database/settings.ts';
import { extendLogins } from '../logins/expiry.ts';
import { LOGIN_LIFETIME_MS } from '../logins/logins.ts';

/** The jump whose new deadlines devices have yet to be told. It is stored, in case the process dies first. */
const untoldJump = setting<Jump | null>('clock_untold');

export async function startClock(services: Services, offsetMs: number): Promise<Clock> {
  const { database, now } = services;
  if (!(await storedMark.read(database.db))) {
    const at = await guessLastServed(database.db, now());
    await database.transaction((trx) => storedMark.begin(trx, { at, offsetMs: 0 }));
  }
  return openClock(services, offsetMs);
}

/** Moves the mark along. Any number of processes may do this at once, and time is still given back once. */
export async function keepTime(services: Services, clock: Clock): Promise<void> {
  const { last, next } = await clock.read();
  if (lostBetween(last, next) !== 0) await giveBack(services, last, next);
  else if (next.offsetMs !== last.offsetMs || Math.abs(next.at - last.at) >= MARK_EVERY_MS) {
    await services.database.transaction((trx) => storedMark.swap(trx, last, next));
  } else return;
  await clock.read();
}

export async function tellOfMovedDeadlines(services: Services): Promise<void> {
  const jump = await untoldJump.read(services.database.db);
  if (!jump) return;
  await republishLive(services);
  await services.database.transaction((trx) => untoldJump.swap(trx, jump, null));
}

async function giveBack({ database, log }: Services, last: Mark, next: Mark): Promise<void> {
  const lostMs = lostBetween(last, next);
  const to = next.at + next.offsetMs;
  const jump = { from: to - lostMs, to };
  const isOurs = await database.longTransaction(async (trx) => {
    // Every transaction reads the mark, so this waits for those under the old time, and holds back the rest.
    if (database.dialect === 'postgres')
      await sql`set local lock_timeout = '2s'; lock table settings`.execute(trx);
    if (!(await storedMark.swap(trx, last, next))) return false;
    await moveDeadlines(trx, lostMs, to);
    if (lostMs > 0) await extendLogins(trx, lostMs, to);
    await recordJump(trx, jump);
    await untoldJump.write(trx, jump);
    return true;
  });
  if (!isOurs) return;
  const cause = lostMs > 0 ? 'the server was down, or its clock jumped ahead' : 'the clock jumped back';
  log.warn(
    { from: isoTime(jump.from), to: isoTime(to) },
    `${cause}, so deadlines have moved with it; check that the time is right`,
  );
}

/**
 * The first release kept no mark. But it would have dealt with whatever was due, so anything overdue
 * shows that it was not running, perhaps since the last day on which anybody came.
 */
async function guessLastServed(db: Db, now: number): Promise<number> {
  const { wake, firstEnd, lastEnd } = await db
    .selectNoFrom([
      sql<number | null>`(select min(wake_at) from challenges where wake_at is not null)`.as('wake'),
      sql<number | null>`(select min(expires_at) from logins)`.as('firstEnd'),
      sql<number | null>`(select max(expires_at) from logins)`.as('lastEnd'),
    ])
    .executeTakeFirstOrThrow();
  // Logins were swept once an hour.
  const firstMissed = Math.min(wake ?? now, (firstEnd ?? now) + HOUR_MS);
  if (firstMissed > now - MAX_STEP_MS) return now;
  return Math.min(firstMissed, (lastEnd ?? Infinity) - LOGIN_LIFETIME_MS);
}
