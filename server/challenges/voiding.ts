import type { Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';
import { correctNews } from '../notifications/corrections.ts';
import { stillHere } from '../players/players.ts';
import { returnStake } from './outcomes.ts';
import type { ChallengeRow } from './store.ts';

/**
 * Undoes a settled challenge, whose lock the caller holds. It becomes a cancelled one, which every release
 * of the app shows as moving no points.
 */
export async function voidChallenge(write: Write, challenge: ChallengeRow): Promise<void> {
  const { trx, now } = write;
  const { id, sender_id, receiver_id } = challenge;
  await returnStake(write, challenge);
  await trx
    .updateTable('challenges')
    .set({ state: 'cancelled', cancel_reason: 'voided', winner: null, closed_at: now })
    .where('id', '=', id)
    .execute();
  for (const playerId of await stillHere(trx, [sender_id, receiver_id])) {
    await appendChange(write, playerId, { challenges: id });
    await correctNews(write, playerId, id, 'settled', 'cancelled');
  }
}
