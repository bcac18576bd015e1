import type { MutationOf } from '../../shared/protocol/mutations.ts';
import type { Overlay } from './overlay.ts';

export function foreseeUpdate({ profile }: Overlay, update: MutationOf<'profile.update'>): void {
  if (update.displayName !== undefined) profile.displayName = update.displayName ?? undefined;
  if (update.challengesFrom) profile.challengesFrom = update.challengesFrom;
}
