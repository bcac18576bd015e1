import { setImmediate } from 'node:timers/promises';
import type { Export } from '../../shared/protocol/export.ts';
import { OBJECT_KINDS, type ObjectKind } from '../../shared/protocol/kinds.ts';
import { isoTime } from '../base/time.ts';
import type { Services } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import { idsInFeed, MAX_PAGE_BYTES } from '../feed/feed.ts';
import { readHead } from '../feed/head.ts';
import { exportLeagues, exportRounds } from '../leagues/export.ts';
import { readRatingHistory } from '../ratings/history.ts';
import { viewObjects } from '../sync/objects.ts';
import { listDevices } from '../logins/devices.ts';
import { type Login, userOf } from '../logins/logins.ts';
import { describeRecoveryCode } from '../logins/recovery-codes.ts';
import { actionsAbout } from '../host-log/host-log.ts';
import { reportsBy } from '../reports/reports.ts';

const selectLedger = prepared((db, $: Placeholders<{ ids: string[] }>) =>
  db
    .selectFrom('ledger')
    .select(['challenge_id', 'winner_id', 'stake', 'created_at'])
    .where(isAmong(db, 'challenge_id', $.ids)),
);

/** One page, as text and as bytes. */
export const EXPORT_BYTES_AT_ONCE = 2 * MAX_PAGE_BYTES;

/** One JSON document, a page of the feed at a time: a player's data may not fit in memory. */
export async function* exportAccount(services: Services, login: Login): AsyncGenerator<Uint8Array> {
  for await (const text of piecesOf(services, login)) yield Buffer.from(text);
}

async function* piecesOf({ database: { db }, now }: Services, login: Login): AsyncGenerator<string> {
  const user = userOf(login);
  const opening: Omit<Export, ObjectKind> = {
    user,
    exportedAt: isoTime(now()),
    profile: (await readHead(db, user.id)).profile,
    devices: await listDevices(db, login, now()),
    recoveryCode: await describeRecoveryCode(db, user.id),
    ledger: await viewLedger(db, user.id),
    reports: await reportsBy(db, user.id),
    hostActions: await actionsAbout(db, user.id),
    ratings: await readRatingHistory(db, user.id),
  };
  yield JSON.stringify(opening).slice(0, -1);
  for (const kind of OBJECT_KINDS) {
    yield `,"${kind}":[`;
    let separator = '';
    for await (const objects of takingTurns(pagesOf(db, user.id, kind))) {
      if (objects.length === 0) continue;
      yield separator + JSON.stringify(objects).slice(1, -1);
      separator = ',';
    }
    yield ']';
  }
  yield '}';
}

async function* pagesOf(db: Db, playerId: string, kind: ObjectKind): AsyncGenerator<object[]> {
  if (kind === 'leagues') yield* exportLeagues(db, playerId);
  else if (kind === 'rounds') yield* exportRounds(db, playerId);
  else for await (const ids of idsInFeed(db, playerId, kind)) yield viewObjects(db, playerId, kind, ids);
}

async function viewLedger(db: Db, playerId: string): Promise<Export['ledger']> {
  const entries = [];
  for await (const ids of takingTurns(idsInFeed(db, playerId, 'challenges'))) {
    entries.push(...(await selectLedger(db, { ids })));
  }
  return entries
    .sort((a, b) => a.created_at - b.created_at)
    .map(({ challenge_id, winner_id, stake, created_at }) => ({
      challengeId: challenge_id,
      points: winner_id === playerId ? stake : -stake,
      createdAt: isoTime(created_at),
    }));
}

/** SQLite answers without waiting, so other requests get their turn only if it is given to them. */
async function* takingTurns<Page>(pages: AsyncIterable<Page>): AsyncGenerator<Page> {
  for await (const page of pages) yield await setImmediate(page);
}
