// What one player may add to the database in a day, by UTC. Past it their mutations wait, and none is lost.
import { type Expression, type RawBuilder, sql } from 'kysely';
import { DAY_MS } from '../../shared/challenges/deadlines.ts';
import type { Mutation } from '../../shared/protocol/mutations.ts';
import type { Services, Write } from '../core/services.ts';
import type { Refusal, Verdict } from '../core/verdict.ts';
import { columns, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { handlerOf } from './handlers.ts';

const MIB = 1_048_576;

/** A day and a night of unbroken play takes about a twentieth of this. */
export const DAILY_BYTES = 32 * MIB;
/** Beyond that, for what a delay could make a player lose by: an attempt, an answer, a block. */
export const RESERVE_BYTES = 16 * MIB;
/** About what a mutation's rows take, apart from what is large in it. A rejection has its receipt. */
const BYTES_PER_MUTATION = 1024;

export const dayOf = (time: number): number => Math.floor(time / DAY_MS);

export function spentOn(day: Expression<number>, playerId: Expression<string>): RawBuilder<number | null> {
  return sql`(select bytes from allowances where player_id = ${playerId} and day = ${day})`;
}

const addSpent = prepared((db, $: Placeholders<Row<'allowances'>>) =>
  db
    .insertInto('allowances')
    .values(columns($, 'player_id', 'day', 'bytes'))
    .onConflict((conflict) =>
      conflict.column('player_id').doUpdateSet({
        day: $.day,
        bytes: sql`excluded.bytes + case when allowances.day = excluded.day then allowances.bytes else 0 end`,
      }),
    ),
);

/** Requests that overlap may each pass it by one mutation. */
export async function isOverAllowance(
  { database: { db }, options }: Services,
  spent: number,
  content: Mutation | Refusal,
): Promise<boolean> {
  if (!options.rateLimit || spent < DAILY_BYTES) return false;
  if (spent >= DAILY_BYTES + RESERVE_BYTES || 'status' in content) return true;
  return (await handlerOf(content.type).canWait?.(db, content)) ?? false;
}

/** In the transaction of the mutation's receipt. */
export async function spendAllowance(
  { trx, options, now }: Write,
  playerId: string,
  content: Mutation | Refusal,
  { status }: Verdict,
): Promise<void> {
  if (!options.rateLimit) return;
  const large = status === 'applied' && 'type' in content ? handlerOf(content.type).bytesOf?.(content) : 0;
  await addSpent(trx, { player_id: playerId, day: dayOf(now), bytes: BYTES_PER_MUTATION + (large ?? 0) });
}
