import { DAY_MS } from '../../shared/challenges/deadlines.ts';
import { duelTerms, MAX_RATED_DUELS_A_DAY } from '../../shared/duels/terms.ts';
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import { drawAttempt, findIdUse, findMismatch, isContestId, reserveAttempt } from '../attempts/attempts.ts';
import { sealRun } from '../attempts/seals.ts';
import { hasBlocked } from '../challenges/blocks.ts';
import { findCrowding } from '../challenges/crowding.ts';
import { drawCode } from '../core/codes.ts';
import type { Write } from '../core/services.ts';
import { APPLIED, rejected, type Verdict } from '../core/verdict.ts';
import type { Db } from '../database/database.ts';
import { lockPlayers } from '../database/locks.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { audienceObstacle } from '../players/obstacles.ts';
import { lockPlayerNamed, type Player } from '../players/players.ts';
import { unknownPlayer } from '../players/unknown-player.ts';
import { freshDeadline, insertDuel } from './store.ts';

type Opening = MutationOf<'duel.open'>;

const selectIsTaken = prepared((db, $: Placeholders<{ id: string }>) =>
  db.selectNoFrom(isContestId($.id).as('isTaken')),
);

const selectOpenedSince = prepared((db, $: Placeholders<{ from: string; to: string; since: number }>) =>
  db
    .selectFrom('duels')
    .select('created_at')
    .where('sender_id', '=', $.from)
    .where('receiver_id', '=', $.to)
    .where('created_at', '>=', $.since)
    .limit(MAX_RATED_DUELS_A_DAY),
);

/** A refusal keeps neither id, so the same attempt can be offered again to a name that was put right. */
export async function openDuel(write: Write, senderId: string, opening: Opening): Promise<Verdict> {
  const { trx, now } = write;
  const { duelId: id, attemptId, to } = opening;
  let receiver_id = null;
  if (to === null) {
    await lockPlayers(trx, [senderId]);
  } else {
    const receiver = await lockPlayerNamed(trx, to, senderId);
    if (receiver?.status !== 'active') return unknownPlayer(to, receiver);
    const refusal = await refuseReceiver(write, senderId, receiver);
    if (refusal) return refusal;
    receiver_id = receiver.id;
  }

  const [{ isTaken }] = await selectIsTaken(trx, { id });
  if (isTaken) return rejected('id_taken', 'duel_id_taken');
  const { contest, isStored } = await findIdUse(trx, attemptId);
  const played = isStored
    ? await trx.selectFrom('runs').selectAll().where('id', '=', attemptId).executeTakeFirst()
    : undefined;
  if (contest || (isStored && played?.player_id !== senderId))
    return rejected('id_taken', 'attempt_id_taken');
  const refusal = played && (await refuseRun(trx, opening, played));
  if (refusal) return refusal;

  await reserveAttempt(trx, { id: attemptId, contest: 'duel', contest_id: id });
  if (played) await sealRun(write, played);
  await insertDuel(write, {
    id,
    sender_id: senderId,
    receiver_id,
    ...duelTerms(id),
    relaxed: opening.relaxed ? 1 : 0,
    unrated_reason: await whyUnrated(write, senderId, receiver_id, opening, isStored),
    state: 'open',
    code: receiver_id ? null : drawCode(write),
    sender_attempt_id: attemptId,
    receiver_attempt_id: receiver_id && (await drawAttempt(write, 'duel', id)),
    sender_score: played?.score ?? null,
    receiver_score: null,
    outcome: null,
    settled_by: null,
    cancel_reason: null,
    created_at: now,
    closed_at: null,
    ...freshDeadline(now),
  });
  return APPLIED;
}

async function refuseReceiver(
  write: Write,
  senderId: string,
  receiver: Player,
): Promise<Verdict | undefined> {
  if (receiver.id === senderId) return rejected('self_challenge', 'self_duel');
  const obstacle = await audienceObstacle(write.trx, receiver, senderId);
  if (obstacle) return rejected('blocked', obstacle);
  if (await hasBlocked(write.trx, receiver.id, senderId)) return rejected('blocked', 'duel_blocked');
  const crowding = await findCrowding(write, senderId, receiver.id);
  return crowding && rejected('not_allowed', `send_full_${crowding.limit}`, { max: crowding.max });
}

/** A run that came before its duel must fit it. Nor may it be staked, since the seal would hide it from that. */
async function refuseRun(
  db: Db,
  { duelId, relaxed = false }: Opening,
  run: Row<'runs'>,
): Promise<Verdict | undefined> {
  const mismatch = findMismatch({ isOwn: true, ...duelTerms(duelId), allowsRelaxed: relaxed }, run);
  if (mismatch) return mismatch;
  const staked = db.selectFrom('challenges').select('id').where('run_id', '=', run.id).limit(1);
  return (await staked.executeTakeFirst()) && rejected('not_allowed', 'duel_run_staked');
}

async function whyUnrated(
  { trx, now }: Write,
  senderId: string,
  receiverId: string | null,
  { relaxed, rated }: Opening,
  wasPlayed: boolean,
): Promise<Row<'duels'>['unrated_reason']> {
  if (relaxed) return 'relaxed';
  if (receiverId === null) return 'link';
  if (wasPlayed) return 'played_first';
  if (rated === false) return 'asked';
  const since = now - (now % DAY_MS);
  const sent = await selectOpenedSince(trx, { from: senderId, to: receiverId, since });
  const received = await selectOpenedSince(trx, { from: receiverId, to: senderId, since });
  return sent.length + received.length >= MAX_RATED_DUELS_A_DAY ? 'daily_limit' : null;
}
