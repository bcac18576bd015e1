import type { Changes } from '../../shared/protocol/sync.ts';
import { viewChallenges } from '../challenges/view.ts';
import type { Db } from '../database/database.ts';
import { viewNotifications } from '../notifications/notifications.ts';
import { viewRuns } from '../runs/runs.ts';
import type { Services } from '../core/services.ts';
import type { Mark } from '../feed/cursor.ts';
import { type Entry, type FeedColumn, selectEntries } from '../feed/feed.ts';

/** Of the runs' inputs in one page. The longest run fits. */
const MAX_PAGE_BYTES = 1_048_576;
const MAX_VERSION = 2 ** 31 - 1;

interface Page {
  objects: Omit<Changes, 'profile'>;
  /** The device has been told all up to here. */
  reached: Mark;
}

/**
 * One page of the entries between a device's mark and the head that its request found, and then all
 * that were added since: a device sees the effects of its mutations however far behind it is.
 */
export async function readPage(
  { database: { db }, options }: Services,
  playerId: string,
  from: Mark,
  head: Mark,
): Promise<Page> {
  const upTo = Math.min(head.version, from.version + options.pageSize);
  const backlog = upTo > from.version ? await selectEntries(db, { playerId, after: from.version, upTo }) : [];
  let bytes = 0;
  const page = backlog.filter((entry) => (bytes += entry.run_bytes) <= MAX_PAGE_BYTES);
  const added = await selectEntries(db, { playerId, after: head.version, upTo: MAX_VERSION });

  const pageEnd = page.at(-1) ?? from;
  const reached = pageEnd.version < head.version ? pageEnd : (added.at(-1) ?? head);
  return { objects: await readObjects(db, playerId, [...page, ...added]), reached };
}

/** The objects that some entries name, each once, as they are now. */
async function readObjects(db: Db, playerId: string, entries: Entry[]): Promise<Page['objects']> {
  const idsIn = (column: FeedColumn): string[] =>
    entries.map((entry) => entry[column]).filter((id) => id !== null);
  return {
    runs: await viewRuns(db, idsIn('run_id')),
    challenges: await viewChallenges(db, playerId, idsIn('challenge_id')),
    notifications: await viewNotifications(db, playerId, idsIn('notification_id')),
  };
}
