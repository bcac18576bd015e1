import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { PLAY } from '../../../../../shared/words/en/play.ts';
import { say } from '../../../../../shared/words/say.ts';
import type { ChallengeView } from '../../../device/device.ts';
import type { Outcome } from '../../../ui/contest/contest-result.ts';
import { explanation, verdict } from '../../challenges/wording.ts';

const margin = (lead: number): string =>
  lead > 0 ? say(CONTEST.aheadBy, { lead }) : say(CONTEST.shortBy, { gap: -lead });

export function raceOutcome(score: number, rivalScore: number): Outcome {
  const lead = score - rivalScore;
  if (lead === 0) return { kind: 'tie', headline: say(CONTEST.tie), detail: say(CONTEST.level) };
  const kind = lead > 0 ? 'won' : 'lost';
  return { kind, headline: say(lead > 0 ? CONTEST.wonRace : CONTEST.lostRace), detail: margin(lead) };
}

/** Who won is the challenge's result. Until the run has been saved, there is none. */
export function attemptOutcome(score: number, challenge: ChallengeView): Outcome {
  const headline = verdict(challenge);
  if (!headline) return { kind: 'void', headline: say(PLAY.gameOver), detail: '' };
  const { kind, cause, isConfirmed } = challenge.result;
  if (cause !== 'attempt') return { kind: 'void', headline, detail: explanation(challenge) };

  const lead = score - challenge.stake;
  const standing = say(isConfirmed ? CONTEST.confirmed : CONTEST.unconfirmed);
  if (lead === 0) return { kind: 'tie', headline, detail: say(CONTEST.tieIsYours), standing };
  const win = isConfirmed ? 'won' : 'hopeful';
  return { kind: kind === 'lost' ? kind : win, headline, detail: margin(lead), standing };
}
