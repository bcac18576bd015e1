import type { ObjectKind } from '../../shared/protocol/kinds.ts';
import type { Changes } from '../../shared/protocol/sync.ts';
import { viewChallenges } from '../challenges/view.ts';
import type { Appended } from '../core/services.ts';
import type { Db } from '../database/database.ts';
import { viewDuels } from '../duels/view.ts';
import { type Entry, idsIn } from '../feed/feed.ts';
import { viewNotifications } from '../notifications/notifications.ts';
import { viewRuns } from '../runs/runs.ts';

export type Objects = Pick<Changes, ObjectKind>;

/** Leagues and their rounds come by another way: see `leagues/updates.ts`. */
export type FeedKind = Exclude<ObjectKind, 'leagues' | 'rounds'>;

/** How each kind of object is read, as the player whose feed names it may see it. */
const VIEWS: { [Kind in FeedKind]: (db: Db, playerId: string, ids: string[]) => Promise<Objects[Kind]> } = {
  runs: (db, _playerId, ids) => viewRuns(db, ids),
  challenges: viewChallenges,
  duels: viewDuels,
  notifications: viewNotifications,
};

export async function viewObjects(
  db: Db,
  playerId: string,
  kind: FeedKind,
  ids: string[],
): Promise<object[]> {
  return ids.length === 0 ? [] : VIEWS[kind](db, playerId, ids);
}

export function noObjects(): Objects {
  return { runs: [], challenges: [], duels: [], notifications: [], leagues: [], rounds: [] };
}

/** The objects of entries that have just been written, from what their writers had at hand. */
export function objectsShownIn(appended: Appended[]): Objects {
  const objects = noObjects();
  for (const { shown } of appended) {
    objects.runs.push(...(shown?.runs ?? []));
    objects.challenges.push(...(shown?.challenges ?? []));
  }
  return objects;
}

/** The objects that some entries name, each once, as they are now. */
export async function readObjects(db: Db, playerId: string, entries: Entry[]): Promise<Objects> {
  const objects = noObjects();
  for (const kind of Object.keys(VIEWS) as FeedKind[]) {
    Object.assign(objects, { [kind]: await viewObjects(db, playerId, kind, idsIn(entries, kind)) });
  }
  return objects;
}
