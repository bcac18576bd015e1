// A cursor is a mark in a player's feed: a version, and the random tag that was drawn for it. After
// a rollback the same version comes round again with another tag, which gives the rollback away.
//
// A page carries objects as they are now, which may be later than the page's end. So a cursor that
// stops short adds the mark of the feed's head, and holds only while both marks do.
//
// A member of leagues has more in their cursor: the tag of the version that the device has of each.
import { MAX_LEAGUES_PER_PLAYER } from '../../shared/leagues/limits.ts';
import type { Db } from '../database/database.ts';
import { readEntries } from './feed.ts';

export interface Mark {
  version: number;
  tag: string;
}

export const START: Mark = { version: 0, tag: '' };

const MARK_PATTERN = /^([1-9]\d{0,8})\.([0-9a-f]+)$/;

const LEAGUES_PATTERN = new RegExp(`^([^~]+)((?:~[0-9a-z]{1,10}){1,${MAX_LEAGUES_PER_PLAYER}})$`);

export function joinCursor(feedCursor: string, leagueTags: number[]): string {
  return [feedCursor, ...leagueTags.map((tag) => tag.toString(36))].join('~');
}

/** One that is malformed is left whole, and then points nowhere in the feed. */
export function splitCursor(cursor: string | null): { feedCursor: string | null; leagueTags: number[] } {
  const [, feedCursor = cursor, tags] = LEAGUES_PATTERN.exec(cursor ?? '') ?? [];
  return {
    feedCursor,
    leagueTags: tags
      ? tags
          .slice(1)
          .split('~')
          .map((tag) => parseInt(tag, 36))
      : [],
  };
}

export function formatCursor(head: Mark, reached = head): string {
  return reached.version === head.version ? formatMark(head) : `${formatMark(reached)}-${formatMark(head)}`;
}

/** Where a cursor points, or undefined if the feed as it now is never issued it. */
export async function resolveCursor(
  db: Db,
  playerId: string,
  cursor: string | null,
  head: Mark,
): Promise<Mark | undefined> {
  if (cursor === null) return START;
  if (cursor === formatMark(head)) return head;

  const texts = cursor.split('-', 3);
  if (texts.length > 2) return undefined;
  const marks = await Promise.all(texts.map((text) => findMark(db, playerId, text)));
  return marks.includes(undefined) ? undefined : marks[0];
}

function formatMark({ version, tag }: Mark): string {
  return `${version}.${tag}`;
}

async function findMark(db: Db, playerId: string, text: string): Promise<Mark | undefined> {
  const [, digits, tag] = MARK_PATTERN.exec(text) ?? [];
  if (!tag) return undefined;
  const entries = await readEntries(db, playerId, Number(digits) - 1, 1);
  return entries.find((entry) => entry.tag === tag);
}
