import type { MutationOf } from '../../shared/protocol/mutations.ts';
import type { Write } from '../core/services.ts';
import { APPLIED, type Verdict } from '../core/verdict.ts';
import { lockPlayers } from '../database/locks.ts';
import { appendChange } from '../feed/feed.ts';
import { displayColumns } from '../players/display-names.ts';

/** Challenges and duels that are already open stand, whatever the new audience. */
export async function updateProfile(
  write: Write,
  playerId: string,
  { displayName, challengesFrom }: MutationOf<'profile.update'>,
): Promise<Verdict> {
  if (displayName === undefined && challengesFrom === undefined) return APPLIED;
  await lockPlayers(write.trx, [playerId]);
  await write.trx
    .updateTable('players')
    .set({ ...(displayName !== undefined && displayColumns(displayName)), challenges_from: challengesFrom })
    .where('id', '=', playerId)
    .execute();
  await appendChange(write, playerId);
  return APPLIED;
}
