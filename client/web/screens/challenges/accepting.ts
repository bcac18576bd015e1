// An acceptance is on the disk before the attempt's first tick.
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { CHALLENGE } from '../../../../shared/words/en/challenge.ts';
import { EXPLANATIONS } from '../../../../shared/words/en/results.ts';
import { say } from '../../../../shared/words/say.ts';
import { navigate } from '../../base/router.ts';
import { type ChallengeView, type DuelView, findChallenge, findDuel, save } from '../../device/device.ts';
import { markContestRead } from '../../device/mark-read.ts';
import { confirmInSheet } from '../../ui/confirm.ts';

export async function acceptChallenge(challengeId: string): Promise<void> {
  if (!(await isWanted(await findChallenge(challengeId)))) return;
  await save({ type: 'challenge.accept', challengeId });
  await markContestRead(challengeId);
  navigate(pageUrl('/', { challenge: challengeId }));
}

export async function acceptDuel(duelId: string): Promise<void> {
  if (!(await isWanted(await findDuel(duelId)))) return;
  await save({ type: 'duel.accept', duelId });
  await markContestRead(duelId);
  navigate(pageUrl('/', { duel: duelId }));
}

/** Give it the contest read afresh, since the deadline may have passed while the button was on screen. */
async function isWanted(contest?: ChallengeView | DuelView): Promise<boolean> {
  if (contest?.result.warning !== 'overdue') return true;
  return confirmInSheet({
    title: say(CHALLENGE.overdueQuestion),
    text: say(EXPLANATIONS.overdue),
    action: say(CHALLENGE.acceptAnyway),
  });
}
