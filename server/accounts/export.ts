import type { Export } from '../../shared/protocol/export.ts';
import { viewChallenges } from '../challenges/view.ts';
import type { Db } from '../database/database.ts';
import { viewNotifications } from '../notifications/notifications.ts';
import { viewRuns } from '../runs/runs.ts';
import type { Services } from '../core/services.ts';
import { type FeedColumn, idsInFeed } from '../feed/feed.ts';
import { isoTime } from '../base/time.ts';
import { type Login, userOf } from '../logins/logins.ts';

const RUNS_PER_CHUNK = 20;

/** One JSON document, in pieces: a player's runs together may not fit in memory. */
export async function* exportAccount(
  { database: { db }, now }: Services,
  login: Login,
): AsyncGenerator<string> {
  const { playerId, head } = login;
  const idsOf = async (column: FeedColumn): Promise<string[]> => {
    const rows = await idsInFeed(db, playerId, column).orderBy('version').execute();
    return [...new Set(rows.map(({ id }) => id))];
  };
  const allButRuns: Omit<Export, 'runs'> = {
    user: userOf(login),
    exportedAt: isoTime(now()),
    profile: head.profile,
    challenges: await viewChallenges(db, playerId, await idsOf('challenge_id')),
    notifications: await viewNotifications(db, playerId, await idsOf('notification_id')),
    ledger: await viewLedger(db, playerId),
  };

  yield `${JSON.stringify(allButRuns).slice(0, -1)},"runs":[`;
  const runIds = await idsOf('run_id');
  for (let start = 0; start < runIds.length; start += RUNS_PER_CHUNK) {
    const runs = await viewRuns(db, runIds.slice(start, start + RUNS_PER_CHUNK));
    yield (start > 0 ? ',' : '') + runs.map((run) => JSON.stringify(run)).join();
  }
  yield ']}';
}

async function viewLedger(db: Db, playerId: string): Promise<Export['ledger']> {
  const entries = await db
    .selectFrom('ledger')
    .selectAll()
    .where('challenge_id', 'in', idsInFeed(db, playerId, 'challenge_id'))
    .orderBy('created_at')
    .execute();
  return entries.map(({ challenge_id, winner_id, stake, created_at }) => ({
    challengeId: challenge_id,
    points: winner_id === playerId ? stake : -stake,
    createdAt: isoTime(created_at),
  }));
}
