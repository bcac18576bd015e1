// Objects and replies name a player by username alone. Whatever draws one asks here for the display name,
// which notes that it is wanted. `name-lookups.ts` then asks the server, and the snapshot changes if need be.
import { USERNAME_PATTERN, usernameKey } from '../../../shared/protocol/names.ts';
import { getSnapshot } from './snapshot.ts';

const RENEW_MS = 30_000;

const wantedAt = new Map<string, number>();
let onWanted: ((key: string) => void) | undefined;

export function displayNameOf(username: string): string | undefined {
  const { profile, displayNames } = getSnapshot();
  const key = usernameKey(username);
  if (profile && key === usernameKey(profile.username)) return profile.displayName;
  if (onWanted && Math.abs(Date.now() - (wantedAt.get(key) ?? 0)) >= RENEW_MS && USERNAME_PATTERN.test(key)) {
    wantedAt.set(key, Date.now());
    onWanted(key);
  }
  return displayNames.get(key);
}

/** For this folder's own use. Every name is wanted anew when it is next drawn. */
export function hearOfWantedNames(listener: (key: string) => void): void {
  wantedAt.clear();
  onWanted = listener;
}
