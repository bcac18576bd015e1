import type { Mutation } from '../../shared/protocol/mutations.ts';
import { answerChallenge } from '../challenges/answer.ts';
import { sendChallenge } from '../challenges/send.ts';
import { prepared } from '../database/prepared.ts';
import { signedOut } from '../core/api-error.ts';
import { readNotifications } from '../notifications/notifications.ts';
import { blockPlayer, unblockPlayer } from '../challenges/blocks.ts';
import { recordRun } from '../runs/record.ts';
import type { Write } from '../core/services.ts';
import type { Deferral, Verdict } from '../core/verdict.ts';

interface ReceiptKey {
  playerId: string;
  mutationId: string;
}

const selectReceipt = prepared((db, $: ReceiptKey) =>
  db
    .selectFrom('receipts')
    .select('verdict')
    .where('player_id', '=', $.playerId)
    .where('mutation_id', '=', $.mutationId),
);

const insertReceiptIfActive = prepared((db, $: ReceiptKey & { verdict: string }) =>
  db
    .insertInto('receipts')
    .columns(['player_id', 'mutation_id', 'verdict'])
    .expression(
      db
        .selectFrom('players')
        .select(({ val }) => ['id', val($.mutationId).as('mutation_id'), val($.verdict).as('verdict')])
        .where('id', '=', $.playerId)
        .where('status', '=', 'active'),
    )
    .returning('mutation_id'),
);

/** Applies an inspected mutation and writes its receipt, in one transaction. A repeat gets the stored verdict. */
export async function applyOnce(
  write: Write,
  { playerId, mutationId }: ReceiptKey,
  inspected: Mutation | Verdict | Deferral,
): Promise<Verdict | Deferral> {
  const receipt = (await selectReceipt(write.trx, { playerId, mutationId })).at(0);
  if (receipt) return JSON.parse(receipt.verdict);

  const outcome = 'status' in inspected ? inspected : await apply(write, playerId, inspected);
  if (outcome.status === 'deferred') return outcome;
  const written = await insertReceiptIfActive(write.trx, {
    playerId,
    mutationId,
    verdict: JSON.stringify(outcome),
  });
  // The account was closed while this request ran. Throwing undoes the mutation.
  if (written.length === 0) throw signedOut();
  return outcome;
}

function apply(write: Write, playerId: string, mutation: Mutation): Promise<Verdict> {
  switch (mutation.type) {
    case 'run.record':
      return recordRun(write, playerId, mutation);
    case 'challenge.send':
      return sendChallenge(write, playerId, mutation);
    case 'challenge.accept':
      return answerChallenge(write, playerId, mutation.challengeId, 'accept');
    case 'challenge.decline':
      return answerChallenge(write, playerId, mutation.challengeId, 'decline');
    case 'challenge.cancel':
      return answerChallenge(write, playerId, mutation.challengeId, 'cancel');
    case 'notification.read':
      return readNotifications(write, playerId, mutation);
    case 'player.block':
      return blockPlayer(write, playerId, mutation);
    case 'player.unblock':
      return unblockPlayer(write, playerId, mutation);
  }
}
