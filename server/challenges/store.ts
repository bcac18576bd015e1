import { DEADLINE_MS, REMINDER_MS } from '../../shared/challenges/deadlines.ts';
import type { Role } from '../../shared/challenges/states.ts';
import type { Challenge, NotificationKind } from '../../shared/protocol/objects.ts';
import { type Db, dialectOf } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import { columns, isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { notify } from '../notifications/notifications.ts';
import type { Write } from '../core/services.ts';
import { appendChange } from '../feed/feed.ts';

export type ChallengeRow = Row<'challenges'>;

/** Who is notified of a change, and how. */
export type Notices = Partial<Record<Role, NotificationKind>>;

type UniqueColumn = 'id' | 'code';

const FIXED_COLUMNS = ['id', 'sender_id', 'run_id', 'rules', 'maze', 'stake', 'code', 'created_at'] as const;
const CHANGING_COLUMNS = [
  'receiver_id',
  'state',
  'attempt_id',
  'attempt_score',
  'winner',
  'cancel_reason',
  'deadline',
  'wake_at',
  'closed_at',
] as const;

const insert = prepared((db, $: Placeholders<ChallengeRow>) =>
  db.insertInto('challenges').values(columns($, ...FIXED_COLUMNS, ...CHANGING_COLUMNS)),
);

const update = prepared((db, $: Placeholders<ChallengeRow>) =>
  db
    .updateTable('challenges')
    .set(columns($, ...CHANGING_COLUMNS))
    .where('id', '=', $.id),
);

const selectWhere = (column: UniqueColumn): ((db: Db, args: { value: string }) => Promise<ChallengeRow[]>) =>
  prepared((db, $: Placeholders<{ value: string }>) =>
    db.selectFrom('challenges').selectAll().where(column, '=', $.value),
  );
const selectBy = { id: selectWhere('id'), code: selectWhere('code') };

const selectAmong = prepared((db, $: Placeholders<{ ids: string[] }>) =>
  db
    .selectFrom('challenges')
    .selectAll()
    .where(isAmong(db, 'id', $.ids))
    .orderBy('created_at'),
);

export async function findChallenge(
  db: Db,
  column: UniqueColumn,
  value: string,
): Promise<ChallengeRow | undefined> {
  return (await selectBy[column](db, { value })).at(0);
}

/** Locks a challenge's players and the one who acts on it, then the challenge, and returns it as it now is. */
export async function lockChallenge(
  trx: Db,
  seen: ChallengeRow,
  actorId: string | null = null,
): Promise<ChallengeRow> {
  if (dialectOf(trx) === 'sqlite') return seen;
  await lockPlayers(trx, [seen.sender_id, seen.receiver_id, actorId]);
  const challenge = await trx
    .selectFrom('challenges')
    .selectAll()
    .where('id', '=', seen.id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  const wasClaimedMeanwhile = challenge.receiver_id !== seen.receiver_id;
  if (wasClaimedMeanwhile) await lockPlayers(trx, [challenge.receiver_id]);
  return challenge;
}

export function findChallenges(db: Db, ids: string[]): Promise<ChallengeRow[]> {
  return selectAmong(db, { ids });
}

export function freshDeadline(now: number): Pick<ChallengeRow, 'deadline' | 'wake_at'> {
  return { deadline: now + DEADLINE_MS, wake_at: now + DEADLINE_MS - REMINDER_MS };
}

/** `shown` is the challenge as its sender sees it. */
export async function insertChallenge(
  write: Write,
  challenge: ChallengeRow,
  shown: Challenge,
): Promise<void> {
  const { id, sender_id, receiver_id } = challenge;
  await insert(write.trx, challenge);
  await appendChange(write, sender_id, { challenges: id }, 0, { challenges: [shown] });
  if (receiver_id) await notify(write, receiver_id, 'received', id);
}

export async function saveChallenge(
  write: Write,
  challenge: ChallengeRow,
  notices: Notices = {},
): Promise<ChallengeRow> {
  await update(write.trx, challenge);
  for (const role of ['sender', 'receiver'] as const) {
    const playerId = challenge[`${role}_id`];
    if (playerId === null) continue;
    const kind = notices[role];
    if (kind) await notify(write, playerId, kind, challenge.id);
    else await appendChange(write, playerId, { challenges: challenge.id });
  }
  return challenge;
}
