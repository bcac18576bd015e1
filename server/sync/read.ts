import { type Mutation, MutationSchema } from '../../shared/protocol/mutations.ts';
import { ID_PATTERN } from '../../shared/protocol/names.ts';
import { isMutationType, possibleSubjectsOf, subjectsOf } from '../../shared/protocol/subjects.ts';
import type { MutationResult } from '../../shared/protocol/sync.ts';
import { deferred, type Refusal, rejected } from '../core/verdict.ts';
import { validate } from '../http/validate.ts';
import { handlerOf } from './handlers.ts';

/** All that is needed of what a device sent. It keeps none of the fields that are ignored. */
export interface Reading {
  id: string;
  subjects: string[];
  /** The mutation if it is well formed, or else what to answer unless it has a receipt. */
  content: Mutation | Refusal;
}

/** One without an id gets its result at once: no receipt can be kept for it, and it will always be rejected. */
export function readMutation(sent: unknown): Reading | MutationResult {
  const fields: Record<string, unknown> = Object(sent);
  const { id } = fields;
  if (typeof id !== 'string' || !ID_PATTERN.test(id)) {
    return { id: typeof id === 'string' ? id : null, ...rejected('invalid_mutation', 'mutation_without_id') };
  }
  const content = parse(fields);
  return { id, content, subjects: 'status' in content ? possibleSubjectsOf(fields) : subjectsOf(content) };
}

function parse(fields: Record<string, unknown>): Mutation | Refusal {
  const { type } = fields;
  if (typeof type !== 'string') return rejected('invalid_mutation', 'mutation_without_type');
  if (!isMutationType(type)) return deferred('unknown_type', 'newer_mutation');
  const refusal = handlerOf(type).screen?.(fields);
  if (refusal) return refusal;
  const mutation = validate(MutationSchema, fields);
  return mutation.ok ? mutation.value : rejected('invalid_mutation', ...mutation.why);
}
