import { MAX_NOTIFICATION_IDS } from '../../../shared/protocol/limits.ts';
import { listUnreadIds } from '../../../sw/store/notifications.ts';
import { save } from './device.ts';
import { store } from './page-store.ts';

export async function markRead(ids: string[]): Promise<void> {
  for (let start = 0; start < ids.length; start += MAX_NOTIFICATION_IDS) {
    await save({
      type: 'notification.read',
      notificationIds: ids.slice(start, start + MAX_NOTIFICATION_IDS),
    });
  }
}

export const markAllRead = async (): Promise<void> => markRead(await listUnreadIds(store));

/** `id` is a challenge's or a duel's. */
export const unreadIdsOf = (id: string): Promise<string[]> => listUnreadIds(store, id);

export const markContestRead = async (id: string): Promise<void> => markRead(await unreadIdsOf(id));
