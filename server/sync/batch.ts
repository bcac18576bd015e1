import type { Mutation } from '../../shared/protocol/mutations.ts';
import type { MutationResult } from '../../shared/protocol/sync.ts';
import { SECOND_MS } from '../base/time.ts';
import { ApiError } from '../core/api-error.ts';
import { type Services, transact } from '../core/services.ts';
import { type Deferral, deferred, type Refusal, type Verdict } from '../core/verdict.ts';
import { DatabaseUnavailable } from '../database/database.ts';
import { isOverAllowance } from './allowance.ts';
import { applyOnce } from './apply.ts';
import { handlerOf } from './handlers.ts';
import type { Reading } from './read.ts';
import { type DisplacedRuns, noteIfDisplaced, withStakeMeant } from './stakes.ts';

/** After this long the rest of a batch is left unanswered, so that the reply beats the device's timeout. */
const TIME_BUDGET_MS = 5 * SECOND_MS;

export type Batch = (Reading | MutationResult)[];

/** Answers mutations in order: at least the first, and perhaps not all. */
export async function applyBatch(
  services: Services,
  playerId: string,
  batch: Batch,
): Promise<MutationResult[]> {
  const stopAt = services.now() + TIME_BUDGET_MS;
  const results: MutationResult[] = [];
  const heldSubjects = new Set<string>();
  const displaced: DisplacedRuns = new Map();

  for (const reading of batch) {
    if ('status' in reading) {
      results.push(reading);
      continue;
    }
    const { id, subjects, content } = reading;
    const isHeld = subjects.some((subject) => heldSubjects.has(subject));
    const outcome = await answer(services, playerId, withStakeMeant(displaced, reading), isHeld);
    noteIfDisplaced(displaced, reading, outcome);
    results.push({ id, ...outcome });
    if (outcome.status === 'deferred') for (const subject of subjects) heldSubjects.add(subject);
    if (outcome.status === 'applied' && 'type' in content) {
      await handlerOf(content.type).finish?.(services, playerId, stopAt);
    }
    if (services.now() >= stopAt) break;
  }
  return results;
}

async function answer(
  services: Services,
  playerId: string,
  { id: mutationId, content }: Reading,
  isHeld: boolean,
): Promise<Verdict | Deferral> {
  try {
    const verified = await verify(services, playerId, content, isHeld);
    // Even a refusal goes through the transaction, since the mutation may have a receipt.
    return await transact(services, (write) => applyOnce(write, { playerId, mutationId }, verified));
  } catch (error) {
    if (error instanceof ApiError || error instanceof DatabaseUnavailable) throw error;
    services.log.error({ err: error, playerId, mutationId }, 'could not apply a mutation');
    return deferred('internal_error', 'not_saved');
  }
}

/** The mutation, unless it must wait or is unsound. */
async function verify(
  services: Services,
  playerId: string,
  content: Mutation | Refusal,
  isHeld: boolean,
): Promise<Mutation | Refusal> {
  if ('status' in content && content.status === 'deferred') return content;
  if (isHeld) return deferred('held_back', 'held_back');
  if (await isOverAllowance(services, playerId, content)) return deferred('held_back', 'allowance_spent');
  if ('status' in content) return content;
  return (await handlerOf(content.type).verify?.(services, playerId, content)) ?? content;
}
