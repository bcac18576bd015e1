import { searchKey } from '../../../../shared/protocol/display-names.ts';
import { findUsername, usernameKey } from '../../../../shared/protocol/names.ts';
import type { NamedPlayer } from '../../../../shared/protocol/profiles.ts';
import { api } from '../../device/device.ts';
import { displayNameOf } from '../../device/display-names.ts';
import type { Snapshot } from '../../device/snapshot.ts';

const MAX_SUGGESTIONS = 6;
const OPPONENTS_SEARCHED = 100;

/** Finds nobody when there is no network, which leaves the recent opponents. */
export async function searchPlayers(typed: string): Promise<NamedPlayer[]> {
  const name = typed.trim();
  const reply = name ? await api('GET /players', { name }).catch(() => undefined) : undefined;
  return reply?.players ?? [];
}

function beginsAs(typed: string): (player: NamedPlayer) => boolean {
  const start = searchKey(findUsername(typed));
  return ({ username, displayName = username }) =>
    [username, displayName].some((name) => searchKey(name).startsWith(start));
}

/** Those whose username or display name begins as typed, latest first. It needs no network. */
export function recentOpponents({ rivalries }: Snapshot, typed: string): NamedPlayer[] {
  return [...rivalries.values()]
    .toSorted((a, b) => Date.parse(b.lastAt) - Date.parse(a.lastAt))
    .slice(0, OPPONENTS_SEARCHED)
    .map(({ opponent }) => ({ username: opponent, displayName: displayNameOf(opponent) }))
    .filter(beginsAs(typed));
}

/** The usernames of recent opponents who fit what is typed, and then of those that a search `found`. */
export function suggestOpponents(snapshot: Snapshot, typed: string, found: NamedPlayer[]): string[] {
  const { profile } = snapshot;
  if (!profile) return [];
  const players = [...recentOpponents(snapshot, typed), ...found.filter(beginsAs(typed))];
  const unwanted = [profile.username, findUsername(typed), ...profile.blocked].map(usernameKey);
  return [...new Set(players.map(({ username }) => username))]
    .filter((username) => !unwanted.includes(usernameKey(username)))
    .slice(0, MAX_SUGGESTIONS);
}
