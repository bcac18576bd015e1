import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { say } from '../../../../../shared/words/say.ts';
import type { Outcome } from '../../../ui/contest/contest-result.ts';

export const margin = (lead: number): string =>
  lead > 0 ? say(CONTEST.aheadBy, { lead }) : say(CONTEST.shortBy, { gap: -lead });

export function raceOutcome(score: number, rivalScore: number): Outcome {
  const lead = score - rivalScore;
  if (lead === 0) return { kind: 'tie', headline: say(CONTEST.tie), detail: say(CONTEST.level) };
  const kind = lead > 0 ? 'won' : 'lost';
  return { kind, headline: say(lead > 0 ? CONTEST.wonRace : CONTEST.lostRace), detail: margin(lead) };
}
