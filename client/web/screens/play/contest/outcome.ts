import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import { say } from '../../../../../shared/words/say.ts';

/** How a contest came out for the player, in words. */
export interface Outcome {
  /** `void` is a game that decided nothing. */
  kind: 'won' | 'lost' | 'tie' | 'void';
  headline: string;
  detail: string;
  /** How sure it is, where the server has the last word. */
  standing?: string;
}

export function raceOutcome(score: number, rivalScore: number): Outcome {
  const lead = score - rivalScore;
  if (lead === 0) return { kind: 'tie', headline: say(CONTEST.tie), detail: say(CONTEST.level) };
  return lead > 0
    ? { kind: 'won', headline: say(CONTEST.wonRace), detail: say(CONTEST.aheadBy, { lead }) }
    : { kind: 'lost', headline: say(CONTEST.lostRace), detail: say(CONTEST.shortBy, { gap: -lead }) };
}
