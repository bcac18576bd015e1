// A player tells the host of something. What they could not see answers as if it did not exist.
import type { ReportKind } from '../../shared/protocol/moderation.ts';
import { ID_PATTERN } from '../../shared/protocol/names.ts';
import type { BodyOf } from '../../shared/protocol/routes.ts';
import { HOUR_MS } from '../base/time.ts';
import { ApiError, signedOut } from '../core/api-error.ts';
import { type Services, transact } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import { addStrike } from '../http/strikes.ts';
import { isMember } from '../leagues/members.ts';
import { findPlayer, isActive } from '../players/players.ts';
import { fileReport } from '../reports/reports.ts';
import { findPublicRun } from '../runs/runs.ts';

/** For each player. Misses count too, so that this is no way to guess at ids. */
const REPORT_LIMIT = { max: 20, windowMs: HOUR_MS };

/** Each gives the id of what was named, if the reporter may see it. */
const FINDERS: Record<
  ReportKind,
  (db: Db, subject: string, reporterId: string) => Promise<string | undefined>
> = {
  async name(db, subject) {
    const player = await findPlayer(db, subject);
    return player?.status === 'active' ? player.id : undefined;
  },
  league: async (db, id, reporterId) =>
    ID_PATTERN.test(id) && (await isMember(db, id, reporterId)) ? id : undefined,
  run: async (db, id, reporterId) => (await findPublicRun(db, id, reporterId))?.id,
};

export async function report(
  services: Services,
  reporterId: string,
  { kind, subject, reason }: BodyOf<'POST /reports'>,
): Promise<void> {
  await addStrike(services, 'too_many_reports', [{ key: `reports by ${reporterId}`, ...REPORT_LIMIT }]);
  await transact(services, async ({ trx, now }) => {
    await lockPlayers(trx, [reporterId]);
    if (!(await isActive(trx, reporterId))) throw signedOut();
    const id = await FINDERS[kind](trx, subject.trim().toLowerCase(), reporterId);
    if (!id) throw new ApiError('not_found', 'nothing_to_report');
    await fileReport(trx, { kind, subject_id: id, reporter_id: reporterId, reason, created_at: now });
  });
}
