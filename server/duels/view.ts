import { isSealed } from '../../shared/duels/states.ts';
import type { Duel } from '../../shared/protocol/duels.ts';
import { isoTime } from '../base/time.ts';
import type { Db } from '../database/database.ts';
import { isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { shownName } from '../players/players.ts';
import { roleOf, ROLES } from './store.ts';

type NamedRow = Row<'duels'> & {
  sender: string;
  receiver: string | null;
  change: number | null;
  rating: number | null;
};

const SIDES = { sender: 'from', receiver: 'to' } as const;

const selectWithNames = prepared((db, $: Placeholders<{ playerId: string; ids: string[] }>) =>
  db
    .selectFrom('duels')
    .leftJoin('rating_entries', (join) =>
      join.onRef('duel_id', '=', 'id').on('player_id', '=', $.playerId).on('kind', '=', 'result'),
    )
    .selectAll('duels')
    .select(['change', 'rating'])
    .select([shownName('sender_id').as('sender'), shownName<string | null>('receiver_id').as('receiver')])
    .where(isAmong(db, 'id', $.ids))
    .orderBy('duels.created_at'),
);

/** Duels as one of their two players sees them. All that is said of a duel to anybody comes from here. */
export async function viewDuels(db: Db, playerId: string, ids: string[]): Promise<Duel[]> {
  return (await selectWithNames(db, { playerId, ids })).map((row) => viewDuel(row, playerId));
}

function viewDuel(row: NamedRow, playerId: string): Duel {
  const own = roleOf(row, playerId)!;
  const duel: Duel = {
    id: row.id,
    from: row.sender,
    to: row.receiver,
    rules: row.rules,
    maze: row.maze,
    state: row.state,
    rated: row.unrated_reason === null,
    relaxed: row.relaxed === 1,
    createdAt: isoTime(row.created_at),
    deadline: isoTime(row.deadline),
    attemptId: row[`${own}_attempt_id`]!,
  };
  if (row.unrated_reason) duel.unratedReason = row.unrated_reason;
  if (row.code && own === 'sender') duel.code = row.code;
  for (const role of ROLES) {
    const score = row[`${role}_score`];
    if (score === null || (role !== own && isSealed(row.state, role))) continue;
    duel[`${SIDES[role]}Score`] = score;
    duel[`${SIDES[role]}RunId`] = row[`${role}_attempt_id`]!;
  }
  if (row.closed_at !== null) duel.closedAt = isoTime(row.closed_at);
  if (row.cancel_reason) duel.cancelReason = row.cancel_reason;
  if (row.state !== 'settled') return duel;

  duel.winner = row.outcome === 'draw' ? null : row[row.outcome!];
  duel.settledBy = row.settled_by!;
  return row.change === null
    ? duel
    : { ...duel, ratingChange: row.change, ratingAfter: Math.round(row.rating!) };
}
