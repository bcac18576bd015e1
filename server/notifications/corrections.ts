import type { NotificationKind } from '../../shared/protocol/objects.ts';
import type { Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';

/** Turns news that has become untrue into fresh news. Left beside it, it would go on naming a winner. */
export async function correctNews(
  write: Write,
  playerId: string,
  subjectId: string,
  untrue: NotificationKind,
  kind: NotificationKind,
): Promise<void> {
  const corrected = await write.trx
    .updateTable('notifications')
    .set({ kind, created_at: write.now, read_at: null })
    .where('player_id', '=', playerId)
    .where('subject_id', '=', subjectId)
    .where('kind', '=', untrue)
    .returning('id')
    .execute();
  for (const { id } of corrected) await appendChange(write, playerId, { notifications: id });
}
