// What the host can do to a duel.
import { isLive } from '../../shared/challenges/states.ts';
import type { Write } from '../core/services.ts';
import { correctNews } from '../notifications/corrections.ts';
import { unrateDuel } from '../ratings/entries.ts';
import { closeDuel, closeIfOver } from './outcomes.ts';
import { lockDuel, ROLES, saveDuel } from './store.ts';

/** Cancels a duel that is live, with no change of rating. False if it is not live. */
export async function callOffDuel(write: Write, duelId: string): Promise<boolean> {
  const locked = await lockDuel(write.trx, duelId);
  const duel = locked && (await closeIfOver(write, locked));
  if (!duel || !isLive(duel.state)) return false;
  await closeDuel(write, { ...duel, cancel_reason: 'host' }, 'cancelled');
  return true;
}

/** Undoes a result, and takes its rating changes back by new entries. False if the duel is not settled. */
export async function voidDuel(write: Write, duelId: string): Promise<boolean> {
  const duel = await lockDuel(write.trx, duelId);
  if (duel?.state !== 'settled') return false;
  await unrateDuel(write, duelId);
  await saveDuel(write, { ...duel, state: 'cancelled', cancel_reason: 'voided' });
  for (const role of ROLES) {
    if (duel[`${role}_status`] === 'deleted') continue;
    await correctNews(write, duel[`${role}_id`]!, duelId, 'duel_settled', 'duel_cancelled');
  }
  return true;
}
