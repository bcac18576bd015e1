import type { Challenge } from '../../shared/protocol/objects.ts';
import type { Db } from '../database/database.ts';
import { isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import { shownName } from '../players/players.ts';
import { isoTime } from '../base/time.ts';
import type { ChallengeRow } from './store.ts';

type NamedRow = ChallengeRow & { sender: string; receiver: string | null };

const selectWithNames = prepared((db, $: Placeholders<{ ids: string[] }>) =>
  db
    .selectFrom('challenges')
    .selectAll()
    .select([shownName('sender_id').as('sender'), shownName<string | null>('receiver_id').as('receiver')])
    .where(isAmong(db, 'id', $.ids))
    .orderBy('created_at'),
);

/** Challenges as one of their two players sees them. */
export async function viewChallenges(db: Db, playerId: string, ids: string[]): Promise<Challenge[]> {
  return (await selectWithNames(db, { ids })).map((row) => viewChallenge(row, playerId));
}

export function viewChallenge(row: NamedRow, playerId: string): Challenge {
  const challenge: Challenge = {
    id: row.id,
    from: row.sender,
    to: row.receiver,
    runId: row.run_id,
    rules: row.rules,
    maze: row.maze,
    stake: row.stake,
    state: row.state,
    createdAt: isoTime(row.created_at),
    deadline: isoTime(row.deadline),
  };
  if (row.attempt_id && playerId === row.receiver_id) challenge.attemptId = row.attempt_id;
  if (row.code && playerId === row.sender_id) challenge.code = row.code;
  if (row.closed_at !== null) challenge.closedAt = isoTime(row.closed_at);
  if (row.cancel_reason) challenge.cancelReason = row.cancel_reason;
  if (row.winner) {
    challenge.winner = row[row.winner]!;
    challenge.settledBy = row.attempt_score === null ? 'forfeit' : 'attempt';
  }
  if (row.attempt_score !== null) {
    challenge.attemptScore = row.attempt_score;
    challenge.attemptRunId = row.attempt_id!;
  }
  return challenge;
}
