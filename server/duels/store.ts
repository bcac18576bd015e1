import type { Role } from '../../shared/challenges/states.ts';
import { DUEL_DEADLINE_MS, DUEL_REMINDER_MS } from '../../shared/duels/terms.ts';
import type { NotificationKind } from '../../shared/protocol/objects.ts';
import type { Write } from '../core/services.ts';
import { type Db, dialectOf } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import { columns, isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import type { Timed } from '../deadlines/timetable.ts';
import { appendChange } from '../feed/feed.ts';
import { notify } from '../notifications/notifications.ts';

type Status = Row<'players'>['status'];

/** With the status of each of its players. */
export type DuelRow = Row<'duels'> & { sender_status: Status; receiver_status: Status | null };

/**
 * How each player hears of a change: by a notification, or else by their devices getting the duel again.
 * `nothing` is for a sealed run, whose very arrival is no business of the other player's.
 */
export type Notices = Partial<Record<Role, NotificationKind | 'nothing'>>;

export const ROLES = ['sender', 'receiver'] as const;

const FIXED_COLUMNS = [
  'id',
  'sender_id',
  'rules',
  'maze',
  'relaxed',
  'unrated_reason',
  'code',
  'sender_attempt_id',
  'created_at',
] as const;
const CHANGING_COLUMNS = [
  'receiver_id',
  'state',
  'receiver_attempt_id',
  'sender_score',
  'receiver_score',
  'outcome',
  'settled_by',
  'cancel_reason',
  'deadline',
  'wake_at',
  'closed_at',
] as const;

const insert = prepared((db, $: Placeholders<Row<'duels'>>) =>
  db.insertInto('duels').values(columns($, ...FIXED_COLUMNS, ...CHANGING_COLUMNS)),
);

const update = prepared((db, $: Placeholders<Row<'duels'>>) =>
  db
    .updateTable('duels')
    .set(columns($, ...CHANGING_COLUMNS))
    .where('id', '=', $.id),
);

const selectAmong = prepared((db, $: Placeholders<{ ids: string[] }>) =>
  db
    .selectFrom('duels')
    .innerJoin('players as sender', 'sender.id', 'sender_id')
    .leftJoin('players as receiver', 'receiver.id', 'receiver_id')
    .selectAll('duels')
    .select(['sender.status as sender_status', 'receiver.status as receiver_status'])
    .where(isAmong(db, 'duels.id', $.ids))
    .orderBy('duels.created_at'),
);

export function findDuels(db: Db, ids: string[]): Promise<DuelRow[]> {
  return selectAmong(db, { ids });
}

async function findDuel(db: Db, id: string): Promise<DuelRow | undefined> {
  return (await findDuels(db, [id])).at(0);
}

/**
 * Locks a duel's players and the one who acts on it, and returns it as it now is. A duel is written only
 * under the locks of all its players, so it needs none of its own.
 */
export async function lockDuel(
  trx: Db,
  id: string,
  actorId: string | null = null,
): Promise<DuelRow | undefined> {
  const seen = await findDuel(trx, id);
  if (!seen || dialectOf(trx) === 'sqlite') return seen;
  await lockPlayers(trx, [seen.sender_id, seen.receiver_id, actorId]);
  const duel = (await findDuel(trx, id))!;
  const wasClaimedMeanwhile = duel.receiver_id !== seen.receiver_id;
  return wasClaimedMeanwhile ? lockDuel(trx, id, actorId) : duel;
}

export function roleOf(duel: Row<'duels'>, playerId: string): Role | undefined {
  return ROLES.find((role) => duel[`${role}_id`] === playerId);
}

export function freshDeadline(now: number): Timed {
  return { deadline: now + DUEL_DEADLINE_MS, wake_at: now + DUEL_DEADLINE_MS - DUEL_REMINDER_MS };
}

export async function insertDuel(write: Write, duel: Row<'duels'>): Promise<void> {
  await insert(write.trx, duel);
  await appendChange(write, duel.sender_id, { duels: duel.id });
  if (duel.receiver_id) await notify(write, duel.receiver_id, 'duel_received', duel.id);
}

export async function saveDuel(write: Write, duel: DuelRow, notices: Notices = {}): Promise<DuelRow> {
  await update(write.trx, duel);
  for (const role of ROLES) {
    const playerId = duel[`${role}_id`];
    const kind = notices[role];
    if (playerId === null || kind === 'nothing' || duel[`${role}_status`] === 'deleted') continue;
    if (kind) await notify(write, playerId, kind, duel.id);
    else await appendChange(write, playerId, { duels: duel.id });
  }
  return duel;
}
