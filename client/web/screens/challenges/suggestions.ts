import { findUsername, usernameKey } from '../../../../shared/protocol/names.ts';
import { api } from '../../device/device.ts';
import type { Snapshot } from '../../device/snapshot.ts';

const MAX_SUGGESTIONS = 6;

/** Finds nobody when there is no network, which leaves the recent opponents. */
export async function searchPlayers(typed: string): Promise<string[]> {
  const q = usernameKey(findUsername(typed));
  if (!/^\w+$/.test(q)) return [];
  const reply = await api('GET /players', { q }).catch(() => undefined);
  return reply?.players.map(({ username }) => username) ?? [];
}

/** Names that begin as typed: recent opponents first, then those that a search `found`. */
export function suggestOpponents({ rivalries, profile }: Snapshot, typed: string, found: string[]): string[] {
  if (!profile) return [];
  const recent = [...rivalries.values()]
    .toSorted((a, b) => Date.parse(b.lastAt) - Date.parse(a.lastAt))
    .map(({ opponent }) => opponent);
  const start = usernameKey(findUsername(typed));
  const unwanted = [profile.username, start, ...profile.blocked].map(usernameKey);
  return [...new Set([...recent, ...found])]
    .filter((name) => usernameKey(name).startsWith(start) && !unwanted.includes(usernameKey(name)))
    .slice(0, MAX_SUGGESTIONS);
}
