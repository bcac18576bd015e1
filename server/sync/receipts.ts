// A receipt keeps the verdict on a mutation, and is written with its effects. So each is applied once.
import { signedOut } from '../core/api-error.ts';
import type { Verdict } from '../core/verdict.ts';
import type { Db } from '../database/database.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import { spentOn } from './allowance.ts';

export interface ReceiptKey {
  playerId: string;
  mutationId: string;
}

interface Precedent {
  /** If the mutation has been judged before. */
  verdict?: Verdict;
  /** Of the player's allowance for today. */
  spentBytes: number;
}

const selectPrecedent = prepared((db, $: Placeholders<ReceiptKey & { day: number }>) =>
  db
    .selectFrom('players')
    .select(({ selectFrom }) => [
      selectFrom('receipts')
        .select('verdict')
        .where('player_id', '=', $.playerId)
        .where('mutation_id', '=', $.mutationId)
        .as('verdict'),
      spentOn($.day, $.playerId).as('spent'),
    ])
    .where('id', '=', $.playerId)
    .where('status', '=', 'active'),
);

const insertReceipt = prepared((db, $: Placeholders<ReceiptKey & { verdict: string }>) =>
  db.insertInto('receipts').values({
    player_id: db
      .selectFrom('players')
      .select('id')
      .where('id', '=', $.playerId)
      .where('status', '=', 'active'),
    mutation_id: $.mutationId,
    verdict: $.verdict,
  }),
);

/** All that is asked before a mutation is tried. Throws if the account has been closed. */
export async function readPrecedent(db: Db, key: ReceiptKey, day: number): Promise<Precedent> {
  const row = (await selectPrecedent(db, { playerId: key.playerId, mutationId: key.mutationId, day })).at(0);
  if (!row) throw signedOut();
  return { verdict: row.verdict === null ? undefined : JSON.parse(row.verdict), spentBytes: row.spent ?? 0 };
}

/** Fails the transaction, by a constraint, if another request has meanwhile left a receipt or closed the account. */
export async function writeReceipt(
  trx: Db,
  { playerId, mutationId }: ReceiptKey,
  verdict: Verdict,
): Promise<void> {
  await insertReceipt(trx, { playerId, mutationId, verdict: JSON.stringify(verdict) });
}
