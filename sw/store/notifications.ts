// Notifications as the screens show them.
import { NOTIFICATION_KINDS } from '../../shared/protocol/names.ts';
import type { Notification } from '../../shared/protocol/objects.ts';
import { type ChallengeView, viewChallengeOf } from './challenges.ts';
import type { Store } from './database.ts';
import type { DuelView } from './duel-result.ts';
import { viewDuelOf } from './duels.ts';
import type { KnownLeague } from './league-overlay.ts';
import { leagueOf } from './leagues.ts';
import { firstOf, type Mirror, newestFirst, readMirror } from './mirror-reading.ts';
import { ownedBy } from './schema.ts';
import { isShown, isUnread } from './tallies.ts';

export interface NotificationView extends Notification {
  /** As it stands. It is absent if the notification is about something else, or came a page ahead of it. */
  challenge?: ChallengeView;
  duel?: DuelView;
  league?: KnownLeague;
  /** There is later news of the same challenge or duel. */
  isOvertaken: boolean;
}

/** The newest first. */
export function listNotifications(store: Store, limit: number): Promise<NotificationView[]> {
  return readMirror(store, [], async (mirror) => {
    const byTime = mirror.tx.objectStore('notifications').index('createdAt');
    const page = await firstOf(byTime.iterate(ownedBy(mirror.owner), 'prev'), limit, isShown);
    const told = new Set<string>();
    const view = async (notification: Notification): Promise<NotificationView> => {
      const { id, challengeId, duelId, leagueId, read } = notification;
      const news = { ...notification, read: read || mirror.readIds.has(id), isOvertaken: false };
      if (leagueId) return { ...news, league: await leagueOf(mirror, leagueId) };
      const subjectId = challengeId ?? duelId;
      if (!subjectId) return news;
      const isOvertaken = told.has(subjectId);
      told.add(subjectId);
      return challengeId
        ? { ...news, isOvertaken, challenge: await viewChallengeOf(mirror, subjectId) }
        : { ...news, isOvertaken, duel: await viewDuelOf(mirror, subjectId) };
    };
    return Promise.all(page.toSorted(latestFirst).map(view));
  });
}

/** An acceptance and its attempt can arrive within a millisecond. The kinds are in the order of events. */
const latestFirst = (a: Notification, b: Notification): number =>
  newestFirst(a, b) || NOTIFICATION_KINDS.indexOf(b.kind) - NOTIFICATION_KINDS.indexOf(a.kind);

/** The ids of those about one challenge or duel, or else of all. */
export function listUnreadIds(store: Store, subjectId?: string): Promise<string[]> {
  return readMirror(store, [], async ({ tx, owner, readIds }) => {
    const notifications = tx.objectStore('notifications');
    const records = await Promise.all(
      subjectId === undefined
        ? [notifications.getAll(ownedBy(owner))]
        : (['challengeId', 'duelId'] as const).map((field) =>
            notifications.index(field).getAll([owner, subjectId]),
          ),
    );
    return records
      .flat()
      .filter(({ value }) => isUnread(value) && !readIds.has(value.id))
      .map(({ value }) => value.id);
  });
}

export async function countUnread({ tx, owner, summary, readIds }: Mirror): Promise<number> {
  const marked = await Promise.all(
    [...readIds].map((id) => tx.objectStore('notifications').get([owner, id])),
  );
  return summary.unread - marked.filter((record) => record && isUnread(record.value)).length;
}
