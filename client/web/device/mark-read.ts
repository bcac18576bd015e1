import { MAX_NOTIFICATION_IDS } from '../../../shared/protocol/limits.ts';
import type { Notification } from '../../../shared/protocol/objects.ts';
import { save } from './device.ts';
import { getSnapshot } from './snapshot.ts';

export async function markRead(notifications: Notification[]): Promise<void> {
  const ids = notifications.filter(({ read }) => !read).map(({ id }) => id);
  while (ids.length > 0) {
    await save({ type: 'notification.read', notificationIds: ids.splice(0, MAX_NOTIFICATION_IDS) });
  }
}

export const markChallengeRead = (id: string): Promise<void> =>
  markRead(getSnapshot().notifications.filter(({ challengeId }) => challengeId === id));
