import type { Mutation } from '../../shared/protocol/mutations.ts';
import { ApiError } from '../core/api-error.ts';
import { type Appended, type Services, transact, type Write } from '../core/services.ts';
import { type Deferral, deferred, type Refusal, type Verdict } from '../core/verdict.ts';
import { DatabaseUnavailable } from '../database/database.ts';
import { dayOf, isOverAllowance, spendAllowance } from './allowance.ts';
import { handlerOf } from './handlers.ts';
import { readPrecedent, type ReceiptKey, writeReceipt } from './receipts.ts';

export interface Answer {
  outcome: Verdict | Deferral;
  /** What it added to players' feeds. */
  appended?: Appended[];
}

/** Applies a mutation, unless it is unsound or must wait. A repeat gets the verdict that is on its receipt. */
export async function applyOnce(
  services: Services,
  key: ReceiptKey,
  content: Mutation | Refusal,
): Promise<Answer> {
  const { db } = services.database;
  const day = dayOf(services.now());
  try {
    const { verdict, spentBytes } = await readPrecedent(db, key, day);
    if (verdict) return { outcome: verdict };
    const verified = await verify(services, key.playerId, content, spentBytes);
    if ('status' in verified && verified.status === 'deferred') return { outcome: verified };
    return await transact(services, (write) => apply(write, key, verified)).catch(async (error: unknown) => {
      // Another request with the same mutation may have been quicker.
      const outcome = !(error instanceof DatabaseUnavailable) && (await readPrecedent(db, key, day)).verdict;
      if (!outcome) throw error;
      return { outcome };
    });
  } catch (error) {
    if (error instanceof ApiError || error instanceof DatabaseUnavailable) throw error;
    services.log.error({ err: error, ...key }, 'could not apply a mutation');
    return { outcome: deferred('internal_error', 'not_saved') };
  }
}

/** The mutation, unless it must wait or is unsound. */
async function verify(
  services: Services,
  playerId: string,
  content: Mutation | Refusal,
  spentBytes: number,
): Promise<Mutation | Refusal> {
  if ('status' in content && content.status === 'deferred') return content;
  if (await isOverAllowance(services, spentBytes, content)) return deferred('held_back', 'allowance_spent');
  if ('status' in content) return content;
  return (await handlerOf(content.type).verify?.(services, playerId, content)) ?? content;
}

async function apply(write: Write, key: ReceiptKey, verified: Mutation | Refusal): Promise<Answer> {
  const outcome =
    'status' in verified ? verified : await handlerOf(verified.type).apply(write, key.playerId, verified);
  if (outcome.status !== 'deferred') {
    await writeReceipt(write.trx, key, outcome);
    await spendAllowance(write, key.playerId, verified, outcome);
  }
  return { outcome, appended: write.appended };
}
