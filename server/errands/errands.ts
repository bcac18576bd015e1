// An errand is work that may be too long for one transaction, such as erasing an account. It is done in
// short steps, between which everybody else is served, and is written down so that it outlives a crash.
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { type Services, transact, type Write } from '../core/services.ts';
import { type Db, dialectOf } from '../database/database.ts';
import type { Row } from '../database/schema.ts';
import { createQueues } from '../http/queues.ts';

/** Does a few milliseconds of the work, under the locks that it needs. True when none is left. */
export type Step = (write: Write, errand: Errand) => Promise<boolean>;
export type Errand = Row<'errands'>;

/** However many ask, a process takes one step at a time. */
const oneAtATime = createQueues(Infinity);

/** Takes the first step in the caller's transaction, and that is nearly always all. */
export async function beginErrand(write: Write, errand: Errand, step: Step): Promise<void> {
  if (await step(write, errand)) return;
  await write.trx
    .insertInto('errands')
    .values(errand)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function findErrands(db: Db, matching: Partial<Errand> = {}): Promise<Errand[]> {
  return db
    .selectFrom('errands')
    .selectAll()
    .where(({ and }) => and(matching))
    .execute();
}

/** Any number of processes may do this at once. True when the errand is done. */
export function takeStep(services: Services, errand: Errand, step: Step): Promise<boolean> {
  return betweenRequests(services, () => transact(services, (write) => stepIfOwed(write, errand, step)));
}

/** Takes one step of any long work, once the requests that are waiting have had their turn. */
export function betweenRequests<Result>(services: Services, step: () => Promise<Result>): Promise<Result> {
  const { db, dialect } = services.database;
  return oneAtATime('errands', async () => {
    // Left alone, SQLite would save up the pages of many steps, and everybody would wait while it copied them.
    if (dialect === 'sqlite') await sql`pragma wal_checkpoint(passive)`.execute(db);
    await setImmediate();
    return step();
  });
}

async function stepIfOwed(write: Write, errand: Errand, step: Step): Promise<boolean> {
  const { trx } = write;
  const row = trx
    .selectFrom('errands')
    .select('kind')
    .where(({ and }) => and(errand));
  const isOwed = await (dialectOf(trx) === 'postgres' ? row.forUpdate() : row).executeTakeFirst();
  if (isOwed && !(await step(write, errand))) return false;
  await trx
    .deleteFrom('errands')
    .where(({ and }) => and(errand))
    .execute();
  return true;
}

/** For a request that began an errand, and would rather reply when it is done. Upkeep does what is left. */
export async function waitForErrands(
  services: Services,
  matching: Partial<Errand>,
  step: Step,
  stopAt: number,
): Promise<void> {
  try {
    for (const errand of await findErrands(services.database.db, matching)) {
      let isDone = false;
      while (!isDone && services.now() < stopAt) isDone = await takeStep(services, errand, step);
    }
  } catch (err) {
    services.log.error({ err }, 'an errand failed, and will be taken up again');
  }
}
