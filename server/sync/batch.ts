import { ID_PATTERN } from '../../shared/protocol/names.ts';
import { subjectsOf } from '../../shared/protocol/subjects.ts';
import type { MutationResult } from '../../shared/protocol/sync.ts';
import { ApiError } from '../core/api-error.ts';
import { type Services, transact } from '../core/services.ts';
import { SECOND_MS } from '../base/time.ts';
import { applyOnce } from './apply.ts';
import { inspect } from './inspect.ts';
import { type Deferral, deferred, rejected, type Verdict } from '../core/verdict.ts';

/** After this long the rest of a batch is left unanswered, so that the reply beats the device's timeout. */
const TIME_BUDGET_MS = 5 * SECOND_MS;

const HELD_BACK = deferred('held_back', 'held_back');

/** Answers mutations in order: at least the first, and perhaps not all. */
export async function applyBatch(
  services: Services,
  playerId: string,
  mutations: unknown[],
): Promise<MutationResult[]> {
  const stopAt = services.now() + TIME_BUDGET_MS;
  const results: MutationResult[] = [];
  const heldSubjects = new Set<string>();

  for (const mutation of mutations) {
    const fields: Record<string, unknown> = Object(mutation);
    const { id } = fields;
    if (typeof id !== 'string' || !ID_PATTERN.test(id)) {
      results.push(withoutId(id));
      continue;
    }
    const subjects = subjectsOf(fields);
    const isHeld = subjects.some((subject) => heldSubjects.has(subject));
    const outcome = await answer(services, playerId, id, fields, isHeld);
    if (outcome.status === 'deferred') for (const subject of subjects) heldSubjects.add(subject);
    results.push({ id, ...outcome });
    if (services.now() > stopAt) break;
  }
  return results;
}

async function answer(
  services: Services,
  playerId: string,
  mutationId: string,
  fields: Record<string, unknown>,
  isHeld: boolean,
): Promise<Verdict | Deferral> {
  try {
    const inspected = isHeld ? HELD_BACK : await inspect(services, playerId, fields);
    return await transact(services, (write) => applyOnce(write, { playerId, mutationId }, inspected));
  } catch (error) {
    if (error instanceof ApiError) throw error;
    services.log.error({ err: error, playerId, mutationId }, 'could not apply a mutation');
    return deferred('internal_error', 'not_saved');
  }
}

/** No receipt can be kept for it, and none is needed: it will never be anything but rejected. */
function withoutId(id: unknown): MutationResult {
  return { id: typeof id === 'string' ? id : null, ...rejected('invalid_mutation', 'mutation_without_id') };
}
