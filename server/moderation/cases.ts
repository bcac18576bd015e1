// Reports as the host sees them: all those about one thing, together.
import { sql } from 'kysely';
import type { Case } from '../../shared/protocol/admin.ts';
import type { ReportKind } from '../../shared/protocol/moderation.ts';
import type { ReplyOf } from '../../shared/protocol/routes.ts';
import { isoTime } from '../base/time.ts';
import { hostRefusal } from '../core/api-error.ts';
import { transact } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { logAction } from '../host-log/host-log.ts';
import { closeReports } from '../reports/reports.ts';
import { viewRunLines } from './dossier.ts';
import type { Host } from './host.ts';

const CASES_SHOWN = 50;
const REPORTS_SHOWN = 5;

/** Whose the reported thing is. Null if it is gone, and for a sealed run, whose reports wait with it. */
const ownerId = sql<string | null>`case kind
  when 'name' then subject_id
  when 'league' then (select owner_id from leagues where id = subject_id and code is not null)
  else (select player_id from runs where id = subject_id and sealed = 0) end`;

/** The longest waiting first. */
export async function listCases(db: Db): Promise<ReplyOf<'GET /admin/reports'>> {
  const grouped = db
    .selectFrom('reports')
    .select(({ fn }) => [
      'kind',
      'subject_id',
      ownerId.as('owner_id'),
      fn.countAll<number>().as('count'),
      fn.min('created_at').as('since'),
    ])
    .groupBy(['kind', 'subject_id']);
  const rows = await db
    .selectFrom(grouped.as('cases'))
    .innerJoin('players', 'players.id', 'cases.owner_id')
    .leftJoin('leagues', (join) => join.onRef('leagues.id', '=', 'subject_id').on('kind', '=', 'league'))
    .select(['kind', 'subject_id as id', 'count', 'username', 'display_name', 'leagues.name'])
    .select(({ fn }) => fn.countAll<number>().over().as('total'))
    .where('status', '!=', 'deleted')
    .orderBy('since')
    .orderBy('subject_id')
    .limit(CASES_SHOWN)
    .execute();

  const cases: Case[] = [];
  for (const { kind, id, count, username, display_name, name } of rows) {
    const run = kind === 'run' ? (await viewRunLines(db, [id])).at(0) : undefined;
    const reports = await firstReports(db, kind, id);
    cases.push({ kind, id, count, username, name: kind === 'name' ? display_name : name, run, reports });
  }
  return { cases, total: rows.at(0)?.total ?? 0 };
}

async function firstReports(db: Db, kind: ReportKind, id: string): Promise<Case['reports']> {
  const rows = await db
    .selectFrom('reports')
    .innerJoin('players', 'players.id', 'reporter_id')
    .select(['username as reporter', 'reason', 'reports.created_at'])
    .where('kind', '=', kind)
    .where('subject_id', '=', id)
    .orderBy('reports.created_at')
    .limit(REPORTS_SHOWN)
    .execute();
  return rows.map(({ created_at, ...report }) => ({ ...report, at: isoTime(created_at) }));
}

/** Returns how many there were. */
export function dismissReports(host: Host, kind: ReportKind, id: string): Promise<number> {
  return transact(host, async (write) => {
    const count = await closeReports(write.trx, kind, id);
    if (count === 0) throw hostRefusal('not_found', 'No report about that is waiting.');
    const [playerId, detail] = kind === 'name' ? [id, 'their name'] : [null, `${kind} ${id}`];
    await logAction(write, host, 'dismiss', playerId, detail);
    return count;
  });
}
