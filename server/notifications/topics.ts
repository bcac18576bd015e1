import type { ObjectKind } from '../../shared/protocol/kinds.ts';
import type { Notification, NotificationKind } from '../../shared/protocol/objects.ts';

interface Topic {
  /** The kind of object that the notification is about. Devices get it along with the news. */
  objects: ObjectKind;
  /** Where a device finds that object's id. */
  field: keyof Notification;
}

const CHALLENGE: Topic = { objects: 'challenges', field: 'challengeId' };
const DUEL: Topic = { objects: 'duels', field: 'duelId' };
const LEAGUE: Topic = { objects: 'leagues', field: 'leagueId' };

/**
 * What each kind of notification is about, or null for news that stands alone. The first release's app
 * takes every kind that it knows for a challenge's, and hides the others, so other news needs a new kind.
 */
export const TOPICS: Record<NotificationKind, Topic | null> = {
  received: CHALLENGE,
  accepted: CHALLENGE,
  declined: CHALLENGE,
  cancelled: CHALLENGE,
  expired: CHALLENGE,
  reminder: CHALLENGE,
  settled: CHALLENGE,
  duel_received: DUEL,
  duel_accepted: DUEL,
  duel_declined: DUEL,
  duel_cancelled: DUEL,
  duel_expired: DUEL,
  duel_reminder: DUEL,
  duel_settled: DUEL,
  league_season: LEAGUE,
  league_owner: LEAGUE,
  league_removed: null,
  league_closed: null,
  host_renamed: null,
  host_name_cleared: null,
  host_run_removed: { objects: 'runs', field: 'runId' },
};
