// The deadlines of challenges and of duels. A live one has a `wake_at`: first its reminder, then its deadline.
import { sql } from 'kysely';
import { type Services, transact, type Write } from '../core/services.ts';
import type { Db } from '../database/database.ts';

/** Few enough that requests get their turn while a long backlog is worked off. */
const ROWS_AT_ONCE = 50;

export interface Timed {
  deadline: number;
  wake_at: number | null;
}

export interface Timetable {
  /** Sends the reminders, and closes what is due. Any number of processes may do so, and it happens once. */
  fire(services: Services): Promise<void>;
  /** Gives everything live its full time again, as after a restore. */
  renew(services: Services): Promise<void>;
  /** Moves every live deadline and reminder at once, never beyond a fresh one. Follow it with `republish`. */
  move(trx: Db, byMs: number, now: number): Promise<void>;
  /** Sends everything live to its players' devices again. */
  republish(services: Services): Promise<void>;
}

interface Subject<Row> {
  table: 'challenges' | 'duels';
  freshDeadline(now: number): Timed;
  lock(trx: Db, id: string): Promise<Row>;
  save(write: Write, row: Row): Promise<unknown>;
  /** Saves it, and reminds whoever can still act. */
  remind(write: Write, row: Row): Promise<Row>;
  closeIfOverdue(write: Write, row: Row): Promise<unknown>;
}

export function timetableOf<Row extends Timed>(subject: Subject<Row>): Timetable {
  const { table } = subject;

  /** Each is looked at again under its lock. */
  async function changeEach(
    services: Services,
    rows: { id: string }[],
    change: (write: Write, row: Row) => Promise<unknown>,
  ): Promise<void> {
    const changeOne = ({ id }: { id: string }): Promise<void> =>
      transact(services, async (write) => {
        const row = await subject.lock(write.trx, id);
        if (row.wake_at !== null) await change(write, row);
      });
    for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
      await Promise.all(rows.slice(start, start + ROWS_AT_ONCE).map(changeOne));
    }
  }

  /** A reminder is dated when it fell due, so one that was missed along with its deadline precedes the result. */
  async function wake(write: Write, row: Row): Promise<void> {
    const now = row.wake_at!;
    const isReminderDue = now !== row.deadline && now <= write.now;
    const reminded =
      isReminderDue && (await subject.remind({ ...write, now }, { ...row, wake_at: row.deadline }));
    await subject.closeIfOverdue(write, reminded || row);
  }

  async function saveEachLive(services: Services, changes: (now: number) => Partial<Timed>): Promise<void> {
    const live = services.database.db.selectFrom(table).select('id').where('wake_at', 'is not', null);
    await changeEach(services, await live.execute(), (write, row) =>
      subject.save(write, { ...row, ...changes(write.now) }),
    );
  }

  return {
    async fire(services) {
      const findDue = (): Promise<{ id: string }[]> =>
        services.database.db
          .selectFrom(table)
          .select('id')
          .where('wake_at', '<=', services.now())
          .orderBy('wake_at')
          .limit(ROWS_AT_ONCE)
          .execute();
      for (let due = await findDue(); due.length > 0; due = await findDue()) {
        await changeEach(services, due, wake);
      }
    },
    renew: (services) => saveEachLive(services, (now) => subject.freshDeadline(now)),
    async move(trx, byMs, now) {
      const room = sql<number>`${subject.freshDeadline(now).deadline} - deadline`;
      const step = sql<number>`case when ${room} < ${byMs} then ${room} else ${byMs} end`;
      await trx
        .updateTable(table)
        .set((row) => ({ deadline: row('deadline', '+', step), wake_at: row('wake_at', '+', step) }))
        .where('wake_at', 'is not', null)
        .execute();
    },
    republish: (services) => saveEachLive(services, () => ({})),
  };
}
