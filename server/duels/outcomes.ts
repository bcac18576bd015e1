// The ways in which a duel moves on. The caller holds its lock.
import { isLive, type Role } from '../../shared/challenges/states.ts';
import { isSealed, otherRole, outcomeOf, scoreFor } from '../../shared/duels/states.ts';
import { unsealRuns } from '../attempts/seals.ts';
import type { Write } from '../core/services.ts';
import { rateDuel } from '../ratings/entries.ts';
import { type DuelRow, freshDeadline, type Notices, ROLES, saveDuel } from './store.ts';

export function acceptDuel(write: Write, duel: DuelRow): Promise<DuelRow> {
  return moveOn(
    write,
    { ...duel, state: 'accepted', ...freshDeadline(write.now) },
    { sender: 'duel_accepted' },
  );
}

/** Ends a duel with no result. */
export function closeDuel(
  write: Write,
  duel: DuelRow,
  state: 'declined' | 'expired' | 'cancelled',
): Promise<DuelRow> {
  // Nobody is told what they did themselves.
  const notices: Notices = {
    sender: duel.cancel_reason === 'withdrawn' ? undefined : `duel_${state}`,
    receiver: state === 'declined' ? undefined : `duel_${state}`,
  };
  return moveOn(write, { ...duel, state, closed_at: write.now, wake_at: null }, notices);
}

export async function settleDuel(
  write: Write,
  duel: DuelRow,
  outcome: Role | 'draw',
  settled_by: 'attempts' | 'forfeit',
): Promise<DuelRow> {
  const { id, sender_id, receiver_id, unrated_reason } = duel;
  if (!unrated_reason) await rateDuel(write, id, [sender_id, receiver_id!], scoreFor('sender', outcome));
  return moveOn(
    write,
    { ...duel, state: 'settled', outcome, settled_by, closed_at: write.now, wake_at: null },
    { sender: 'duel_settled', receiver: 'duel_settled' },
  );
}

export const outcomeSoFar = (duel: DuelRow): Role | 'draw' | undefined =>
  outcomeOf({ sender: duel.sender_score, receiver: duel.receiver_score });

/**
 * Whoever acts on a locked duel calls this first. So a deadline or a deleted account ends it at that very
 * instant, however late the timer or the erasure comes to it.
 */
export async function closeIfOver(write: Write, duel: DuelRow): Promise<DuelRow> {
  if (!isLive(duel.state)) return duel;
  const isAccepted = duel.state === 'accepted';
  if (write.now >= duel.deadline) {
    const winner = isAccepted && outcomeSoFar(duel);
    return winner ? settleDuel(write, duel, winner, 'forfeit') : closeDuel(write, duel, 'expired');
  }
  const gone = ROLES.filter((role) => duel[`${role}_status`] === 'deleted');
  if (gone.length === 0) return duel;
  if (isAccepted && gone.length === 1) return settleDuel(write, duel, otherRole(gone[0]), 'forfeit');
  return closeDuel(write, { ...duel, cancel_reason: 'account_deleted' }, 'cancelled');
}

/** Saves a new state, and lifts the seals that it ends. */
async function moveOn(write: Write, duel: DuelRow, notices: Notices): Promise<DuelRow> {
  const shown = ROLES.filter((role) => duel[`${role}_score`] !== null && !isSealed(duel.state, role));
  if (shown.length > 0)
    await unsealRuns(
      write,
      shown.map((role) => duel[`${role}_attempt_id`]!),
    );
  return saveDuel(write, duel, notices);
}
