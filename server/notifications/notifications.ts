import type { MutationOf } from '../../shared/protocol/mutations.ts';
import type { Notification, NotificationKind } from '../../shared/protocol/objects.ts';
import type { Db } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import { columns, isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { newId, type Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';
import { APPLIED, type Verdict } from '../core/verdict.ts';
import { isoTime } from '../base/time.ts';
import { TOPICS } from './topics.ts';

const insertNotification = prepared((db, $: Placeholders<Omit<Row<'notifications'>, 'read_at'>>) =>
  db
    .insertInto('notifications')
    .values(columns($, 'player_id', 'id', 'kind', 'subject_id', 'created_at', 'particulars')),
);

const markRead = prepared((db, $: Placeholders<{ playerId: string; ids: string[]; now: number }>) =>
  db
    .updateTable('notifications')
    .set({ read_at: $.now })
    .where('player_id', '=', $.playerId)
    .where(isAmong(db, 'id', $.ids))
    .where('read_at', 'is', null)
    .returning('id'),
);

const selectNotifications = prepared((db, $: Placeholders<{ playerId: string; ids: string[] }>) =>
  db
    .selectFrom('notifications')
    .select(['id', 'kind', 'subject_id', 'created_at', 'read_at', 'particulars'])
    .where('player_id', '=', $.playerId)
    .where(isAmong(db, 'id', $.ids))
    .orderBy('created_at'),
);

/** `subjectId` is the id of what the news is about, as its kind's topic asks. */
export async function notify(
  write: Write,
  playerId: string,
  kind: NotificationKind,
  subjectId: string | null,
  particulars?: Pick<Notification, 'season' | 'leagueName'>,
): Promise<void> {
  const id = newId(write);
  await insertNotification(write.trx, {
    player_id: playerId,
    id,
    kind,
    subject_id: subjectId,
    created_at: write.now,
    particulars: particulars ? JSON.stringify(particulars) : null,
  });
  const topic = TOPICS[kind];
  await appendChange(write, playerId, { ...(topic && { [topic.objects]: subjectId }), notifications: id });
  write.news.notifications.push({ playerId, kind, subjectId });
}

/** Ids that are unknown, already read or somebody else's are passed over. */
export async function readNotifications(
  write: Write,
  playerId: string,
  { notificationIds }: Pick<MutationOf<'notification.read'>, 'notificationIds'>,
): Promise<Verdict> {
  await lockPlayers(write.trx, [playerId]);
  for (const { id } of await markRead(write.trx, { playerId, ids: notificationIds, now: write.now })) {
    await appendChange(write, playerId, { notifications: id });
  }
  return APPLIED;
}

export async function viewNotifications(db: Db, playerId: string, ids: string[]): Promise<Notification[]> {
  return (await selectNotifications(db, { playerId, ids })).map(({ id, kind, ...row }) => {
    const topic = TOPICS[kind];
    const subject = topic && { [topic.field]: row.subject_id };
    const particulars = row.particulars && JSON.parse(row.particulars);
    return {
      id,
      kind,
      ...subject,
      ...particulars,
      createdAt: isoTime(row.created_at),
      read: row.read_at !== null,
    };
  });
}
