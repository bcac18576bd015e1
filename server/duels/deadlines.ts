import type { Write } from '../core/services.ts';
import { timetableOf } from '../deadlines/timetable.ts';
import { closeIfOver } from './outcomes.ts';
import { type DuelRow, freshDeadline, lockDuel, ROLES, saveDuel } from './store.ts';

export const DUEL_TIMETABLE = timetableOf({
  table: 'duels',
  freshDeadline,
  lock: async (trx, id) => (await lockDuel(trx, id))!,
  save: saveDuel,
  remind,
  closeIfOverdue: closeIfOver,
});

/** It goes to whoever has yet to play, or to answer, or to find somebody for their link. */
function remind(write: Write, duel: DuelRow): Promise<DuelRow> {
  const awaited =
    duel.state === 'accepted'
      ? ROLES.filter((role) => duel[`${role}_score`] === null)
      : [duel.receiver_id === null ? 'sender' : 'receiver'];
  return saveDuel(write, duel, Object.fromEntries(awaited.map((role) => [role, 'duel_reminder'])));
}
