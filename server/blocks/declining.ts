// What a block does to the other player's open challenges and duels.
import { isOpen } from '../challenges/crowding.ts';
import { closeIfOverdue } from '../challenges/deadlines.ts';
import { closeChallenge } from '../challenges/outcomes.ts';
import { findChallenges } from '../challenges/store.ts';
import type { Write } from '../core/services.ts';
import { lockPlayers } from '../database/locks.ts';
import { closeDuel, closeIfOver } from '../duels/outcomes.ts';
import { findDuels } from '../duels/store.ts';
import type { Errand } from '../errands/errands.ts';

/** More than one player may have open to another, so a block is one transaction wherever that limit held. */
const DECLINES_PER_STEP = 32;

export async function declineSome(write: Write, { player_id, subject_id }: Errand): Promise<boolean> {
  const { trx } = write;
  await lockPlayers(trx, [player_id, subject_id]);
  let room = DECLINES_PER_STEP;

  async function takeOpen(table: 'challenges' | 'duels'): Promise<string[]> {
    const open = await trx
      .selectFrom(table)
      .select('id')
      .where('receiver_id', '=', player_id)
      .where('sender_id', '=', subject_id)
      .where(isOpen)
      .limit(room)
      .execute();
    room -= open.length;
    return open.map(({ id }) => id);
  }

  for (const challenge of await findChallenges(trx, await takeOpen('challenges'))) {
    const { state } = await closeIfOverdue(write, challenge);
    if (state === 'open') await closeChallenge(write, challenge, 'declined');
  }
  for (const duel of await findDuels(trx, await takeOpen('duels'))) {
    const { state } = await closeIfOver(write, duel);
    if (state === 'open') await closeDuel(write, duel, 'declined');
  }
  return room > 0;
}
