// All that can be judged of a run without the database.
import { checkRun, type RunResult } from '../../shared/maze-game/verify.ts';
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import type { Services } from '../core/services.ts';
import { deferred, type Refusal } from '../core/verdict.ts';
import { createQueues } from '../http/queues.ts';

const MAX_WAITING_RUNS_PER_PLAYER = 64;
const oneAtATime = createQueues(MAX_WAITING_RUNS_PER_PLAYER);

/** A missing run is for the mutation's schema to name. */
export function screenRun({ run }: Record<string, unknown>): Refusal | undefined {
  return run === undefined ? undefined : refusalOf(checkRun(run));
}

export async function replayRun(
  services: Services,
  playerId: string,
  { run }: MutationOf<'run.record'>,
): Promise<Refusal | undefined> {
  return refusalOf(await oneAtATime(playerId, () => services.replay(run)));
}

function refusalOf(result: RunResult): Refusal | undefined {
  if (result.ok) return undefined;
  const { code, ...explanation } = result.error;
  if (code === 'unknown_version') return deferred(code, 'newer_run');
  return { status: 'rejected', error: { code, ...explanation } };
}
