// Reports that wait for the host. One player has at most one about each thing.
import { sql } from 'kysely';
import type { Export } from '../../shared/protocol/export.ts';
import type { ReportKind } from '../../shared/protocol/moderation.ts';
import { isoTime } from '../base/time.ts';
import type { Db } from '../database/database.ts';
import type { Row } from '../database/schema.ts';

export async function fileReport(trx: Db, report: Row<'reports'>): Promise<void> {
  await trx
    .insertInto('reports')
    .values(report)
    .onConflict((conflict) =>
      conflict.columns(['kind', 'subject_id', 'reporter_id']).doUpdateSet({ reason: report.reason }),
    )
    .execute();
}

/** Returns how many there were. */
export async function closeReports(trx: Db, kind: ReportKind, subjectId: string): Promise<number> {
  const { numDeletedRows } = await trx
    .deleteFrom('reports')
    .where('kind', '=', kind)
    .where('subject_id', '=', subjectId)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

/** For a player's export. */
export async function reportsBy(db: Db, playerId: string): Promise<Export['reports']> {
  const rows = await db
    .selectFrom('reports')
    .select(['kind', 'reason', 'created_at', 'subject_id'])
    .select((eb) =>
      eb.selectFrom('players').select('username').whereRef('id', '=', 'subject_id').as('username'),
    )
    .where('reporter_id', '=', playerId)
    .orderBy('created_at')
    .execute();
  return rows.map(({ kind, reason, created_at, subject_id, username }) => ({
    kind,
    subject: (kind === 'name' && username) || subject_id,
    reason,
    createdAt: isoTime(created_at),
  }));
}

/** For a deleted account: the reports that it made, and those about its name. */
export async function eraseReports(trx: Db, playerId: string): Promise<void> {
  await trx.deleteFrom('reports').where('reporter_id', '=', playerId).execute();
  await closeReports(trx, 'name', playerId);
}

/** Removes the reports about leagues that have closed and runs that have been erased. */
export async function sweepReports(trx: Db): Promise<void> {
  await sql`
    delete from reports
    where (kind = 'league' and not exists (select 1 from leagues where id = subject_id and code is not null))
      or (kind = 'run' and not exists (select 1 from runs where id = subject_id))
  `.execute(trx);
}
