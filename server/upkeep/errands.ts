import { eraseSome } from '../accounts/erasure.ts';
import { declineSome } from '../blocks/blocks.ts';
import type { Services } from '../core/services.ts';
import { type Errand, findErrands, type Step, takeStep } from '../errands/errands.ts';

const STEPS: Record<Errand['kind'], Step> = { decline: declineSome, erase: eraseSome };

/** Takes a step of each errand in turn, until all are done or the server stops. */
export async function runErrands(services: Services, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted) {
    const errands = await findErrands(services.database.db);
    if (errands.length === 0) return;
    for (const errand of errands) await takeStep(services, errand, STEPS[errand.kind]);
  }
}
