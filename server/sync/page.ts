import type { Services } from '../core/services.ts';
import type { Mark } from '../feed/cursor.ts';
import { idsIn, MAX_PAGE_BYTES, MAX_PAGE_ENTRIES, readEntries } from '../feed/feed.ts';
import { type Objects, readObjects } from './objects.ts';

interface Page {
  objects: Objects;
  /** The leagues that its entries name. */
  leagueIds: string[];
  /** The device has been told all up to here. */
  reached: Mark;
}

/**
 * One page for a device. The entries added since the head that its request found have the first claim on
 * the room, so that it sees the effects of its mutations however far behind it is. Its backlog gets the rest.
 */
export async function readPage(
  { database: { db }, options }: Services,
  playerId: string,
  from: Mark,
  head: Mark,
): Promise<Page> {
  const added = await readEntries(db, playerId, head.version);
  const count = Math.min(head.version - from.version, options.pageSize, MAX_PAGE_ENTRIES - added.length);
  const bytesLeft = added.reduce((left, { bytes }) => left - bytes, MAX_PAGE_BYTES);
  const backlog = await readEntries(db, playerId, from.version, count, bytesLeft);

  const backlogEnd = backlog.at(-1) ?? from;
  const reached = backlogEnd.version < head.version ? backlogEnd : (added.at(-1) ?? head);
  const entries = [...backlog, ...added];
  return { objects: await readObjects(db, playerId, entries), leagueIds: idsIn(entries, 'leagues'), reached };
}
