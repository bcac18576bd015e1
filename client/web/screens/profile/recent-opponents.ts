import { searchKey } from '../../../../shared/protocol/display-names.ts';
import type { NamedPlayer } from '../../../../shared/protocol/profiles.ts';
import { displayNameOf } from '../../device/display-names.ts';
import type { Snapshot } from '../../device/snapshot.ts';

const MOST_SEARCHED = 100;
const MOST_LISTED = 10;

/** Those whose username or display name begins as typed, latest first. It needs no network. */
export function recentOpponents({ rivalries }: Snapshot, typed: string): NamedPlayer[] {
  const start = searchKey(typed);
  const begins = (name = ''): boolean => searchKey(name).startsWith(start);
  return [...rivalries.values()]
    .toSorted((a, b) => Date.parse(b.lastAt) - Date.parse(a.lastAt))
    .slice(0, MOST_SEARCHED)
    .map(({ opponent }) => ({ username: opponent, displayName: displayNameOf(opponent) }))
    .filter(({ username, displayName }) => begins(username) || begins(displayName))
    .slice(0, MOST_LISTED);
}
