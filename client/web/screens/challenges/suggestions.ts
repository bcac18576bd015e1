import { usernameKey } from '../../../../shared/protocol/names.ts';
import { api } from '../../device/device.ts';
import type { Snapshot } from '../../device/snapshot.ts';
import { isPlayer, opponentOf } from './sides.ts';

const MAX_SUGGESTIONS = 6;

/** Finds nobody when there is no network, which leaves the recent opponents. */
export async function searchPlayers(typed: string): Promise<string[]> {
  const q = usernameKey(typed);
  if (!/^\w+$/.test(q)) return [];
  const reply = await api('GET /players', { q }).catch(() => undefined);
  return reply?.players.map(({ username }) => username) ?? [];
}

/** Names that begin as typed: recent opponents first, then those that a search `found`. */
export function suggestOpponents(
  { challenges, profile }: Snapshot,
  typed: string,
  found: string[],
): string[] {
  if (!profile) return [];
  const confirmed = challenges.filter(({ pending, state }) => !(pending && state === 'open'));
  const recent = confirmed.map((challenge) => opponentOf(challenge, profile.username)).filter(isPlayer);
  const unwanted = [profile.username, typed, ...profile.blocked].map(usernameKey);
  return [...new Set([...recent, ...found])]
    .filter(
      (name) => usernameKey(name).startsWith(usernameKey(typed)) && !unwanted.includes(usernameKey(name)),
    )
    .slice(0, MAX_SUGGESTIONS);
}
