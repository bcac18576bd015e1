import { sql } from 'kysely';
import type { Mutation } from '../../shared/protocol/mutations.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import { signedOut } from '../core/api-error.ts';
import type { Write } from '../core/services.ts';
import type { Deferral, Refusal, Verdict } from '../core/verdict.ts';
import { spendAllowance } from './allowance.ts';
import { handlerOf } from './handlers.ts';

interface ReceiptKey {
  playerId: string;
  mutationId: string;
}

const selectReceipt = prepared((db, $: Placeholders<ReceiptKey>) =>
  db
    .selectFrom('receipts')
    .select('verdict')
    .where('player_id', '=', $.playerId)
    .where('mutation_id', '=', $.mutationId),
);

const insertReceiptIfActive = prepared((db, $: Placeholders<ReceiptKey & { verdict: string }>) =>
  db
    .insertInto('receipts')
    .columns(['player_id', 'mutation_id', 'verdict'])
    .expression(
      db
        .selectFrom('players')
        .select(['id', sql`${$.mutationId}`.as('mutation_id'), sql`${$.verdict}`.as('verdict')])
        .where('id', '=', $.playerId)
        .where('status', '=', 'active'),
    )
    .returning('mutation_id'),
);

/** Applies a verified mutation and writes its receipt, in one transaction. A repeat gets the stored verdict. */
export async function applyOnce(
  write: Write,
  { playerId, mutationId }: ReceiptKey,
  verified: Mutation | Refusal,
): Promise<Verdict | Deferral> {
  const receipt = (await selectReceipt(write.trx, { playerId, mutationId })).at(0);
  if (receipt) return JSON.parse(receipt.verdict);

  const outcome =
    'status' in verified ? verified : await handlerOf(verified.type).apply(write, playerId, verified);
  if (outcome.status === 'deferred') return outcome;
  const written = await insertReceiptIfActive(write.trx, {
    playerId,
    mutationId,
    verdict: JSON.stringify(outcome),
  });
  // The account was closed while this request ran. Throwing undoes the mutation.
  if (written.length === 0) throw signedOut();
  await spendAllowance(write, playerId, verified, outcome);
  return outcome;
}
