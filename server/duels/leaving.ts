// What a deleted account does to duels. The caller holds the locks of their players.
import { isLive } from '../../shared/challenges/states.ts';
import { otherRole } from '../../shared/duels/states.ts';
import type { Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';
import { closeIfOver } from './outcomes.ts';
import { findDuels, roleOf } from './store.ts';

/** Ends those that are live. The rest are sent again, for the opponent's devices to forget the name. */
export async function abandonDuels(write: Write, playerId: string, ids: string[]): Promise<void> {
  for (const duel of await findDuels(write.trx, ids)) {
    const other = otherRole(roleOf(duel, playerId)!);
    const opponentId = duel[`${other}_id`];
    if (isLive(duel.state)) await closeIfOver(write, duel);
    else if (opponentId && duel[`${other}_status`] !== 'deleted') {
      await appendChange(write, opponentId, { duels: duel.id });
    }
  }
}
