// What the player's own profile, blocks and unread news will probably be once the server has applied the outbox.
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import { isSameName } from '../../shared/protocol/names.ts';
import { move, type Overlay } from './overlay.ts';
import { ownedBy } from './schema.ts';

export function updateProfile({ profile }: Overlay, update: MutationOf<'profile.update'>): void {
  if (update.displayName !== undefined) profile.displayName = update.displayName ?? undefined;
  if (update.challengesFrom) profile.challengesFrom = update.challengesFrom;
}

export function markRead({ readIds }: Overlay, { notificationIds }: MutationOf<'notification.read'>): void {
  for (const id of notificationIds) readIds.add(id);
}

/** It declines the other player's open challenges and duels. */
export async function block(overlay: Overlay, { username }: { username: string }, at: string): Promise<void> {
  const { tx, owner, profile, challenges, duels } = overlay;
  if (!profile.blocked.some((name) => isSameName(name, username))) profile.blocked.push(username);
  const inState = tx.objectStore('challenges').index('toInState');
  for (const { value } of await inState.getAll(ownedBy(owner, profile.username, 'open'))) {
    if (isSameName(value.from, username)) move(overlay, challenges, value, 'decline', at);
  }
  for (const { value } of await tx.objectStore('duels').index('state').getAll(ownedBy(owner, 'open'))) {
    if (isSameName(value.from, username)) move(overlay, duels, value, 'decline', at);
  }
}

export function unblock({ profile }: Overlay, { username }: { username: string }): void {
  profile.blocked = profile.blocked.filter((name) => !isSameName(name, username));
}
