import type { MutationResult } from '../../shared/protocol/sync.ts';
import { SECOND_MS } from '../base/time.ts';
import type { Appended, Services } from '../core/services.ts';
import { deferred } from '../core/verdict.ts';
import { applyOnce } from './apply.ts';
import { handlerOf } from './handlers.ts';
import type { Reading } from './read.ts';
import { type DisplacedRuns, noteIfDisplaced, withStakeMeant } from './stakes.ts';

/** After this long the rest of a batch is left unanswered, so that the reply beats the device's timeout. */
const TIME_BUDGET_MS = 5 * SECOND_MS;

export type Batch = (Reading | MutationResult)[];

interface Answers {
  results: MutationResult[];
  /** What they added to their own player's feed. */
  appended: Appended[];
}

/** Answers mutations in order: at least the first, and perhaps not all. */
export async function applyBatch(services: Services, playerId: string, batch: Batch): Promise<Answers> {
  const stopAt = services.now() + TIME_BUDGET_MS;
  const answers: Answers = { results: [], appended: [] };
  const heldSubjects = new Set<string>();
  const displaced: DisplacedRuns = new Map();

  for (const reading of batch) {
    if ('status' in reading) {
      answers.results.push(reading);
      continue;
    }
    const { id, subjects, content } = reading;
    const isHeld = subjects.some((subject) => heldSubjects.has(subject));
    const isDeferred = 'status' in content && content.status === 'deferred';
    const meant =
      isHeld && !isDeferred ? deferred('held_back', 'held_back') : withStakeMeant(displaced, content);
    const { outcome, appended = [] } = await applyOnce(services, { playerId, mutationId: id }, meant);
    noteIfDisplaced(displaced, reading, outcome);
    answers.results.push({ id, ...outcome });
    answers.appended.push(...appended.filter((entry) => entry.playerId === playerId));
    if (outcome.status === 'deferred') for (const subject of subjects) heldSubjects.add(subject);
    if (outcome.status === 'applied' && 'type' in content) {
      await handlerOf(content.type).finish?.(services, playerId, stopAt);
    }
    if (services.now() >= stopAt) break;
  }
  return answers;
}
