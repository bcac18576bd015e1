import type { MutationOf } from '../../shared/protocol/mutations.ts';
import type { Notification, NotificationKind } from '../../shared/protocol/objects.ts';
import type { Db } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import { columns, isAmong, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { newId, type Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';
import { APPLIED, type Verdict } from '../core/verdict.ts';
import { isoTime } from '../base/time.ts';

const insertNotification = prepared((db, $: Omit<Row<'notifications'>, 'read_at'>) =>
  db.insertInto('notifications').values(columns($, 'player_id', 'id', 'kind', 'challenge_id', 'created_at')),
);

const markRead = prepared((db, $: { playerId: string; ids: string[]; now: number }) =>
  db
    .updateTable('notifications')
    .set({ read_at: $.now })
    .where('player_id', '=', $.playerId)
    .where(isAmong(db, 'id', $.ids))
    .where('read_at', 'is', null)
    .returning('id'),
);

const selectNotifications = prepared((db, $: { playerId: string; ids: string[] }) =>
  db
    .selectFrom('notifications')
    .select(['id', 'kind', 'challenge_id', 'created_at', 'read_at'])
    .where('player_id', '=', $.playerId)
    .where(isAmong(db, 'id', $.ids))
    .orderBy('created_at'),
);

/** Tells a player what became of a challenge. Their devices get the challenge along with the news. */
export async function notify(
  write: Write,
  playerId: string,
  kind: NotificationKind,
  challengeId: string,
): Promise<void> {
  const id = newId(write);
  await insertNotification(write.trx, {
    player_id: playerId,
    id,
    kind,
    challenge_id: challengeId,
    created_at: write.now,
  });
  await appendChange(write, playerId, { challenge_id: challengeId, notification_id: id });
  write.news.notifications.push({ playerId, kind, challengeId });
}

/** Ids that are unknown, already read or somebody else's are passed over. */
export async function readNotifications(
  write: Write,
  playerId: string,
  { notificationIds }: MutationOf<'notification.read'>,
): Promise<Verdict> {
  await lockPlayers(write.trx, [playerId]);
  for (const { id } of await markRead(write.trx, { playerId, ids: notificationIds, now: write.now })) {
    await appendChange(write, playerId, { notification_id: id });
  }
  return APPLIED;
}

export async function viewNotifications(db: Db, playerId: string, ids: string[]): Promise<Notification[]> {
  if (ids.length === 0) return [];
  return (await selectNotifications(db, { playerId, ids })).map((row) => ({
    id: row.id,
    kind: row.kind,
    challengeId: row.challenge_id,
    createdAt: isoTime(row.created_at),
    read: row.read_at !== null,
  }));
}
