import { checkRun, type RunError } from '../../shared/maze-game/verify.ts';
import { type Mutation, MutationSchema } from '../../shared/protocol/mutations.ts';
import { createQueues } from '../http/queues.ts';
import { validate } from '../http/validate.ts';
import type { Services } from '../core/services.ts';
import { type Deferral, deferred, rejected, type Verdict } from '../core/verdict.ts';

const MAX_WAITING_RUNS_PER_PLAYER = 64;
const oneAtATime = createQueues(MAX_WAITING_RUNS_PER_PLAYER);

const KNOWN_TYPES = new Set<string>(MutationSchema.options.map(({ entries }) => entries.type.literal));

/** All that can be judged without the database, replay included. Returns the mutation if it is sound. */
export async function inspect(
  services: Services,
  playerId: string,
  fields: Record<string, unknown>,
): Promise<Mutation | Verdict | Deferral> {
  const { type, run } = fields;
  if (typeof type !== 'string') return rejected('invalid_mutation', 'mutation_without_type');
  if (!KNOWN_TYPES.has(type)) {
    return deferred('unknown_type', 'newer_mutation');
  }
  // Before the schema, which a run of a newer version need not fit.
  if (type === 'run.record' && run !== undefined) {
    const checked = checkRun(run);
    const verified = checked.ok ? await oneAtATime(playerId, () => services.replay(checked.run)) : checked;
    if (!verified.ok) return refuseRun(verified.error);
  }
  const mutation = validate(MutationSchema, fields);
  return mutation.ok ? mutation.value : rejected('invalid_mutation', ...mutation.why);
}

function refuseRun({ code, message }: RunError): Verdict | Deferral {
  if (code !== 'unknown_version') return { status: 'rejected', error: { code, message } };
  return deferred(code, 'newer_run');
}
