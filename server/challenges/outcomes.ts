// The ways in which a live challenge ends. The caller holds its lock.
import { winnerOfAttempt } from '../../shared/challenges/stakes.ts';
import type { Role } from '../../shared/challenges/states.ts';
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

export async function settleChallenge(
  write: Write,
  challenge: ChallengeRow,
  attempt: { score: number } | 'forfeit',
): Promise<ChallengeRow> {
  const { now } = write;
  const { stake } = challenge;
  const attempt_score = attempt === 'forfeit' ? null : attempt.score;
  const winner = attempt_score === null ? 'sender' : winnerOfAttempt(stake, attempt_score);
  await moveStake(write, challenge, winner, { taker: 1, giver: 0 });
  return saveChallenge(
    write,
    { ...challenge, state: 'settled', winner, attempt_score, closed_at: now, wake_at: null },
    { sender: 'settled', receiver: 'settled' },
  );
}

/** Moves a settled challenge's stake back, and takes away its win. */
export function returnStake(write: Write, challenge: ChallengeRow): Promise<void> {
  return moveStake(write, challenge, challenge.winner === 'sender' ? 'receiver' : 'sender', {
    taker: 0,
    giver: -1,
  });
}

/** This is the only place where points change. */
async function moveStake(
  { trx, now }: Write,
  { id, stake, sender_id, receiver_id }: ChallengeRow,
  taker: Role,
  wins: { taker: number; giver: number },
): Promise<void> {
  const [winner_id, loser_id] = taker === 'sender' ? [sender_id, receiver_id!] : [receiver_id!, sender_id];
  await insertLedgerEntry(trx, { challenge_id: id, winner_id, loser_id, stake, created_at: now });
  await addToProfile(trx, { id: winner_id, points: stake, wins: wins.taker });
  await addToProfile(trx, { id: loser_id, points: -stake, wins: wins.giver });
}
