import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { explain } from '../../../../../shared/words/reasons.ts';
import { within } from '../../../../../sw/store/within.ts';
import { navigate } from '../../../base/router.ts';
import { ApiError, dismiss, findDuel, randomId, save, syncNow } from '../../../device/device.ts';
import { getSnapshot } from '../../../device/snapshot.ts';

/** Long enough for a working network to refuse a mistyped name before it costs an attempt its rating. */
const ANSWER_PATIENCE_MS = 1200;

export type DuelTerms = { rated?: false; relaxed?: true };

/** The duel is on the disk before its maze is seen. A refusal that comes in time fails this with an `ApiError`. */
export async function startDuel(to: string | null, terms: DuelTerms): Promise<void> {
  const [duelId, here] = [randomId(), location.href];
  await save({ type: 'duel.open', duelId, attemptId: randomId(), to, ...terms });
  if (navigator.onLine && getSnapshot().connection === 'online') await within(ANSWER_PATIENCE_MS, syncNow());
  const refusal = (await findDuel(duelId))?.refusal;
  if (refusal) {
    await dismiss(refusal.mutationId);
    throw new ApiError(refusal.code, explain(refusal));
  }
  if (location.href === here) navigate(pageUrl('/', { duel: duelId }));
}
