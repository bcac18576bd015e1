// The ways in which a live challenge ends. The caller holds its lock.
import { winnerOfAttempt } from '../../shared/challenges/stakes.ts';
import { columns, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import type { Write } from '../core/services.ts';
import { type ChallengeRow, type Notices, saveChallenge } from './store.ts';

const insertLedgerEntry = prepared((db, $: Placeholders<Row<'ledger'>>) =>
  db.insertInto('ledger').values(columns($, 'challenge_id', 'winner_id', 'loser_id', 'stake', 'created_at')),
);

const addToProfile = prepared((db, $: Placeholders<{ id: string; points: number; wins: number }>) =>
  db
    .updateTable('players')
    .set((row) => ({
      points: row('points', '+', $.points),
      challenges_won: row('challenges_won', '+', $.wins),
    }))
    .where('id', '=', $.id),
);

/** Ends a challenge with no winner. */
export function closeChallenge(
  write: Write,
  challenge: ChallengeRow,
  state: 'declined' | 'expired' | 'cancelled',
): Promise<ChallengeRow> {
  const isWithdrawn = challenge.cancel_reason === 'withdrawn';
  // Nobody is told what they did themselves.
  const notices: Notices = {
    sender: isWithdrawn ? undefined : state,
    receiver: state === 'declined' ? undefined : state,
  };
  return saveChallenge(write, { ...challenge, state, closed_at: write.now, wake_at: null }, notices);
}

/** Moves the stake. This is the only place where points change. */
export async function settleChallenge(
  write: Write,
  challenge: ChallengeRow,
  attempt: { score: number } | 'forfeit',
): Promise<ChallengeRow> {
  const { trx, now } = write;
  const { id, stake, sender_id } = challenge;
  const receiver_id = challenge.receiver_id!;
  const attempt_score = attempt === 'forfeit' ? null : attempt.score;
  const winner = attempt_score === null ? 'sender' : winnerOfAttempt(stake, attempt_score);
  const [winner_id, loser_id] = winner === 'sender' ? [sender_id, receiver_id] : [receiver_id, sender_id];

  await insertLedgerEntry(trx, { challenge_id: id, winner_id, loser_id, stake, created_at: now });
  await addToProfile(trx, { id: winner_id, points: stake, wins: 1 });
  await addToProfile(trx, { id: loser_id, points: -stake, wins: 0 });
  return saveChallenge(
    write,
    { ...challenge, state: 'settled', winner, attempt_score, closed_at: now, wake_at: null },
    { sender: 'settled', receiver: 'settled' },
  );
}
