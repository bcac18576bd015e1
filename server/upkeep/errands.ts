import { eraseSome } from '../accounts/erasure.ts';
import { declineSome } from '../blocks/declining.ts';
import type { Services } from '../core/services.ts';
import { type Errand, findErrands, type Step, takeStep } from '../errands/errands.ts';
import { deliverPoke } from '../events/left-pokes.ts';
import { retellSome } from '../moderation/retelling.ts';
import { unstakeSome } from '../moderation/runs.ts';

const STEPS: Record<Errand['kind'], Step> = {
  decline: declineSome,
  erase: eraseSome,
  retell: retellSome,
  unstake: unstakeSome,
  poke: deliverPoke,
};

/** Takes a step of each errand in turn, until all are done or the server stops. */
export async function runErrands(services: Services, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted) {
    const errands = await findErrands(services.database.db);
    if (errands.length === 0) return;
    for (const errand of errands) await takeStep(services, errand, STEPS[errand.kind]);
  }
}
