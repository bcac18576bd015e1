import { canBeStaked } from '../../shared/challenges/stakes.ts';
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import { drawAttempt, isContestId } from '../attempts/attempts.ts';
import { lockPlayers } from '../database/locks.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import { audienceObstacle } from '../players/obstacles.ts';
import { lockPlayerNamed, type Player, shownName } from '../players/players.ts';
import { drawCode } from '../core/codes.ts';
import type { Write } from '../core/services.ts';
import { unknownPlayer } from '../players/unknown-player.ts';
import { APPLIED, rejected, type Verdict } from '../core/verdict.ts';
import { findCrowding } from './crowding.ts';
import { type ChallengeRow, freshDeadline, insertChallenge } from './store.ts';
import { viewChallenge } from './view.ts';

interface Sending {
  challengeId: string;
  runId: string;
  senderId: string;
  receiverId: string | null;
}

/** The sender's run, and all that could stand in the way of sending it. */
const selectRunToSend = prepared((db, $: Placeholders<Sending>) =>
  db
    .selectFrom('runs')
    .select(({ exists, selectFrom }) => [
      'rules',
      'maze',
      'score',
      'relaxed',
      'sealed',
      shownName('player_id').as('sender'),
      isContestId($.challengeId).as('isIdTaken'),
      exists(
        selectFrom('challenges')
          .select('run_id')
          .where('run_id', '=', $.runId)
          .where('receiver_id', '=', $.receiverId),
      ).as('isAlreadySent'),
      exists(
        selectFrom('blocks')
          .select('player_id')
          .where('player_id', '=', $.receiverId)
          .where('blocked_id', '=', $.senderId),
      ).as('isBlocked'),
    ])
    .where('id', '=', $.runId)
    .where('player_id', '=', $.senderId),
);

const countAsSent = prepared((db, $: Placeholders<{ senderId: string }>) =>
  db
    .updateTable('players')
    .set((row) => ({ challenges_sent: row('challenges_sent', '+', 1) }))
    .where('id', '=', $.senderId),
);

export async function sendChallenge(
  write: Write,
  senderId: string,
  { challengeId, runId, to, stake }: MutationOf<'challenge.send'>,
): Promise<Verdict> {
  const { trx, now } = write;
  let receiver: Player | undefined;
  if (to === null) {
    await lockPlayers(trx, [senderId]);
  } else {
    receiver = await lockPlayerNamed(trx, to, senderId);
    if (receiver?.status !== 'active') return unknownPlayer(to, receiver);
    if (receiver.id === senderId) return rejected('self_challenge', 'self_challenge');
    const obstacle = await audienceObstacle(trx, receiver, senderId);
    if (obstacle) return rejected('blocked', obstacle);
  }

  const receiverId = receiver?.id ?? null;
  const [runs, crowding] = await Promise.all([
    selectRunToSend(trx, { challengeId, runId, senderId, receiverId }),
    receiverId && findCrowding(write, senderId, receiverId),
  ]);
  const run = runs.at(0);
  if (!run) return rejected('unknown_run', 'not_your_run');
  if (run.isIdTaken) return rejected('id_taken', 'challenge_id_taken');
  if (stake !== undefined && stake !== run.score)
    return rejected('stake_mismatch', 'stake_mismatch', { stake });
  if (!canBeStaked(run)) return rejected('not_allowed', 'stage_stake');
  if (run.sealed) return rejected('not_allowed', 'sealed_stake');
  if (run.relaxed) return rejected('not_allowed', 'relaxed_stake');
  if (run.score === 0) return rejected('zero_stake', 'zero_stake');
  if (run.isBlocked) return rejected('blocked', 'blocked');
  if (run.isAlreadySent) return rejected('already_sent', 'already_sent');
  if (crowding) return rejected('not_allowed', `send_full_${crowding.limit}`, { max: crowding.max });

  await countAsSent(trx, { senderId });
  const challenge: ChallengeRow = {
    id: challengeId,
    sender_id: senderId,
    receiver_id: receiverId,
    run_id: runId,
    rules: run.rules,
    maze: run.maze,
    stake: run.score,
    state: 'open',
    code: receiverId ? null : drawCode(write),
    attempt_id: receiverId ? await drawAttempt(write, 'challenge', challengeId) : null,
    attempt_score: null,
    winner: null,
    cancel_reason: null,
    created_at: now,
    closed_at: null,
    ...freshDeadline(now),
  };
  const named = { ...challenge, sender: run.sender, receiver: receiver?.username ?? null };
  await insertChallenge(write, challenge, viewChallenge(named, senderId));
  return APPLIED;
}
